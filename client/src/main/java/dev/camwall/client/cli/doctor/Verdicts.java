package dev.camwall.client.cli.doctor;

import dev.camwall.client.cli.doctor.Diagnosis.Check;
import dev.camwall.client.cli.doctor.Diagnosis.Status;
import dev.camwall.client.cli.doctor.Diagnosis.Subject;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.renderer.handover.RenderPath;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Says what a trial means, and what to do about it. */
final class Verdicts {
    private static final String TRY_AGAIN = "The computer may be too busy. Close other programs, and run this again.";

    private Verdicts() {}

    /** Advice that names packages, and so is of use only on Linux. */
    static String onDebian(String what) {
        return System.getProperty("os.name").equals("Linux") ? " On Debian and Ubuntu, " + what + "." : "";
    }

    static Check ofDrawing(String name, TrialResult result) {
        TrialResult.Setup setup = result.setup();
        TrialResult.Times times = result.times();
        if (result.wasTooSlow()) {
            String advice = TRY_AGAIN + " If it fails on an idle computer too, choose the other --renderer.";
            return new Check(Subject.DRAWING, name, Status.FAILS, result.fault(), advice, result);
        } else if (setup == null || times == null) {
            String advice = result.failure().contains("cannot reach a display")
                    ? "Run this from a terminal on the desktop itself, as the user who is signed in there."
                    : "Install the graphics driver from the GPU's maker."
                            + onDebian("install libgl1-mesa-dri, libglx-mesa0 and libegl-mesa0");
            return new Check(Subject.DRAWING, name, Status.FAILS, result.failure(), advice, result);
        } else if (!result.fault().isEmpty()) {
            return new Check(
                    Subject.DRAWING,
                    name,
                    Status.FAILS,
                    result.fault(),
                    "Update the graphics driver, or choose the other --renderer.",
                    result);
        }
        String advice = setup.onGpu() || setup.renderer() != RenderPath.SHADER
                ? ""
                : "OpenGL runs on the CPU. If there is a GPU, install its driver.";
        return new Check(
                Subject.DRAWING,
                name,
                Status.WORKS,
                times.words(times.drawMs(), "a frame") + " on " + setup.openGl(),
                advice,
                result);
    }

    static Check ofDecoder(Backend backend, TrialResult result) {
        TrialResult.Times times = result.times();
        String avoid = backend == Backend.SOFTWARE
                ? ""
                : "Update the driver. Until then, start the wall with --decoder software.";
        if (result.failure().contains(backend.needs())) {
            return new Check(
                    Subject.DECODING,
                    backend.id(),
                    Status.MISSING,
                    "it needs " + backend.needs(),
                    howToGet(backend),
                    result);
        } else if (result.wasTooSlow()) {
            String advice = backend == Backend.SOFTWARE
                    ? TRY_AGAIN
                    : TRY_AGAIN + " If it fails on an idle computer too, start the wall with --decoder software.";
            return new Check(Subject.DECODING, backend.id(), Status.FAILS, result.fault(), advice, result);
        } else if (times == null || !result.fault().isEmpty()) {
            return new Check(Subject.DECODING, backend.id(), Status.FAILS, result.fault(), avoid, result);
        }
        Map<Boolean, List<String>> taken = result.cards().stream()
                .collect(Collectors.partitioningBy(
                        card -> card.decoder() == backend,
                        Collectors.mapping(card -> card.codec().id(), Collectors.toList())));
        String decoded = String.join(" and ", taken.getOrDefault(true, List.of()));
        String refused = String.join(" and ", taken.getOrDefault(false, List.of()));
        if (decoded.isEmpty()) {
            return new Check(
                    Subject.DECODING,
                    backend.id(),
                    Status.FAILS,
                    "it answers, but left " + refused + " to the CPU",
                    howToGet(backend),
                    result);
        }
        String detail = decoded + ", " + times.words(times.decodeMs(), "for a 1080p picture")
                + (times.copiedFromGpu() ? ", copied back from the GPU" : "");
        String advice =
                refused.isEmpty() ? "" : "It leaves " + refused + " to the CPU, so set cameras to " + decoded + ".";
        return new Check(Subject.DECODING, backend.id(), Status.WORKS, detail, advice, result);
    }

    /** Of a trial that did not find how many streams fit. */
    static Check ofUsualWall(TrialResult result) {
        String advice = result.wasTooSlow() ? TRY_AGAIN : "";
        return new Check(Subject.DECODING, "the usual wall", Status.FAILS, result.fault(), advice, result);
    }

    private static String howToGet(Backend backend) {
        return switch (backend) {
            case SOFTWARE, VIDEOTOOLBOX -> "";
            case CUDA ->
                "With an NVIDIA GPU, install NVIDIA's own driver."
                        + onDebian("that is nvidia-driver with libcuda and libnvcuvid");
            case VAAPI ->
                "With an Intel or AMD GPU, install libva-drm2 and va-driver-all, and add this user to the group render.";
            case V4L2M2M ->
                "On a Raspberry Pi 4 or older, add this user to the group video. A Pi 5 has no H.264 decoder.";
            case D3D11VA -> "Install the graphics driver from the GPU's maker.";
        };
    }
}
