package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.MemoryPart;
import dev.camwall.benchmark.rig.MonotonicClock;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.ThreadUse;
import dev.camwall.benchmark.rig.VirtualScreen;
import dev.camwall.benchmark.rig.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Where the CPU time and the memory of one wall on a screen go. */
public final class PartsTrial {
    /**
     * What one run found.
     *
     * @param threads what each kind of thread used while so many frames were received
     * @param mebibytes resident, by the part's title
     */
    public record Parts(Map<String, ThreadUse> threads, double frames, Map<String, Double> mebibytes) {}

    private PartsTrial() {}

    public static Parts run(Workload work, TrialPlan plan) throws IOException {
        try (Cameras cameras = new Cameras(work, plan.clip());
                VirtualScreen screen = new VirtualScreen();
                ProcessGroup processes = new ProcessGroup()) {
            long pid = processes
                    .start(
                            Player.CAMWALL
                                    .camwall(cameras.urls(), processes)
                                    .split("--fullscreen")
                                    .list(),
                            Map.of("DISPLAY", screen.display()))
                    .pid();
            String site = processes.await("Listening on (http://[\\d.]+:\\d+)");
            MonotonicClock.sleep(plan.warmUpSeconds());

            Scrape before = Scrape.of(site);
            Map<ThreadUse.Task, ThreadUse> earlier = ThreadUse.of(pid);
            MonotonicClock.sleep(plan.seconds());
            Map<String, ThreadUse> threads = new HashMap<>();
            ThreadUse.of(pid)
                    .forEach((task, use) -> threads.merge(
                            task.name(), use.since(earlier.getOrDefault(task, ThreadUse.NONE)), ThreadUse::plus));
            Scrape after = Scrape.of(site);
            return new Parts(
                    threads,
                    Arrays.stream(after.since(before).values("stage=\"received\""))
                            .sum(),
                    memoryOf(pid, after.values("camwall_replay_bytes")[0] / (1 << 20)));
        }
    }

    private static Map<String, Double> memoryOf(long pid, double replayMebibytes) throws IOException {
        Map<String, Double> parts = new LinkedHashMap<>();
        MemoryPart.mebibytes(Files.readAllLines(Path.of("/proc", String.valueOf(pid), "smaps")))
                .forEach((part, size) ->
                        parts.put(part.title(), part == MemoryPart.NATIVE ? size - replayMebibytes : size));
        parts.put("The replay", replayMebibytes);
        return parts;
    }
}
