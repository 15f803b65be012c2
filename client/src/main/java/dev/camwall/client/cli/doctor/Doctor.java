package dev.camwall.client.cli.doctor;

import com.sun.management.OperatingSystemMXBean;
import dev.camwall.client.app.Failure;
import dev.camwall.client.app.Version;
import dev.camwall.client.cli.doctor.Diagnosis.Check;
import dev.camwall.client.cli.doctor.Diagnosis.Status;
import dev.camwall.client.cli.doctor.Diagnosis.Subject;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.hardware.DeviceSelection;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.window.WindowSystem;
import dev.camwall.simulator.server.Simulator;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Chooses the trials for this computer, and runs them one after another. */
public final class Doctor {
    private static final long BUSY_MILLIS = 500;

    private final TrialProcess processes;
    private final int port;
    private final PrintWriter progress;
    private final List<Check> checks = new ArrayList<>();

    private Doctor(TrialProcess processes, int port, PrintWriter progress) {
        this.processes = processes;
        this.port = port;
        this.progress = progress;
    }

    /** {@code entry} is the program's main class. */
    public static Diagnosis examine(Class<?> entry, PrintWriter progress) throws Failure, InterruptedException {
        progress.println("This takes about a minute. Close other programs, and leave the windows that open alone.");
        try (Simulator cameras = Footage.serve()) {
            return new Doctor(new TrialProcess(entry), cameras.port(), progress).examine();
        }
    }

    private Diagnosis examine() throws InterruptedException {
        boolean window = WindowSystem.isPresent();
        Map<RenderPath, TrialResult> usualPlace = tryDrawing(window);
        if (window) {
            tryDrawing(false);
        } else {
            checks.add(new Check(
                    Subject.DRAWING,
                    "window",
                    Status.MISSING,
                    "there is no display",
                    "Run this on the desktop that will show the wall. Without one, a wall needs --headless.",
                    null));
        }
        TrialResult onCpu = usualPlace.values().stream()
                .filter(result -> result.setup() != null
                        && result.setup().onGpu() == (result.setup().renderer() == RenderPath.SHADER))
                .findFirst()
                .orElse(null);

        if (onCpu != null) {
            for (Backend backend : DeviceSelection.possible()) {
                TrialResult result = backend == Backend.SOFTWARE
                        ? onCpu
                        : run("the decoder " + backend.id(), new Trial(window, null, backend, port, null));

                checks.add(Verdicts.ofDecoder(backend, result));
            }
        }
        int busyPercent = busyPercent();
        List<TrialResult.Fit> fits = onCpu == null ? List.of() : fill(window);
        checks.addAll(Surroundings.check());
        return new Diagnosis(!fits.isEmpty(), Version.withCommit(), computer(), List.copyOf(checks), fits, busyPercent);
    }

    /** Empty unless the usual wall works. Each size has a process, since closing many hardware decoders takes long. */
    private List<TrialResult.Fit> fill(boolean window) throws InterruptedException {
        List<TrialResult.Fit> fits = new ArrayList<>();
        for (Footage footage : List.of(Footage.SUB, Footage.MAIN)) {
            TrialResult result =
                    run("how many " + footage.size() + " streams fit", new Trial(window, null, null, port, footage));
            if (result.fits().isEmpty()) {
                checks.add(Verdicts.ofUsualWall(result));
                return List.of();
            }
            fits.addAll(result.fits());
        }
        return fits;
    }

    private Map<RenderPath, TrialResult> tryDrawing(boolean window) throws InterruptedException {
        Map<RenderPath, TrialResult> results = new EnumMap<>(RenderPath.class);
        for (RenderPath renderer : RenderPath.values()) {
            String name = (window ? "window, " : "headless, ") + renderer.id();
            TrialResult result = run(name, new Trial(window, renderer, Backend.SOFTWARE, port, null));
            results.put(renderer, result);
            checks.add(Verdicts.ofDrawing(name, result));
        }
        return results;
    }

    private TrialResult run(String what, Trial trial) throws InterruptedException {
        progress.println("Trying " + what);
        return processes.run(trial);
    }

    private static int busyPercent() throws InterruptedException {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        // Each reading is of the time since the one before.
        system.getCpuLoad();
        Thread.sleep(BUSY_MILLIS);
        return (int) Math.max(0, Math.round(100 * system.getCpuLoad()));
    }

    private static Diagnosis.Computer computer() {
        return new Diagnosis.Computer(
                System.getProperty("os.name") + " " + System.getProperty("os.version"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                Runtime.version().toString());
    }
}
