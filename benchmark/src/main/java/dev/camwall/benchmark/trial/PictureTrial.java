package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** One camera that fills a headless screen. */
public final class PictureTrial {
    private static final int RAW_PICTURE_BYTES = 3840 * 2160 * 3 / 2;

    private PictureTrial() {}

    /** The effects are as in the file, with commas between them. */
    public static Figures effects(String effects, TrialPlan plan) throws IOException {
        return street("effects: [" + effects + "]", "", plan);
    }

    public static Figures fisheye(TrialPlan plan) throws IOException {
        return street("fisheye: {}", "layouts: [{name: Quad, grid: 1x1, tiles: [{camera: C0, view: quad}]}]\n", plan);
    }

    public static Figures raw(TrialPlan plan) throws IOException {
        try (ProcessGroup processes = new ProcessGroup()) {
            byte[] twoPictures = new byte[2 * RAW_PICTURE_BYTES];
            new Random(1).nextBytes(twoPictures);
            Path pictures = Files.write(processes.file("noise.yuv"), twoPictures);
            String file = "cameras: [{name: C0, url: 'file:%s', raw: {format: nv12, size: 3840x2160, fps: 60}}]\n";
            return measure(StartedWall.headless(file.formatted(pictures.getFileName()), "3840x2160", processes), plan);
        }
    }

    private static Figures street(String keys, String layouts, TrialPlan plan) throws IOException {
        try (Cameras cameras = new Cameras(new Workload(1, Workload.Quality.MAIN), plan.clip());
                ProcessGroup processes = new ProcessGroup()) {
            String file = "cameras: [{name: C0, url: '%s', %s}]\n%s"
                    .formatted(cameras.get(0).url(), keys, layouts);
            return measure(StartedWall.headless(file, "1920x1080", processes), plan);
        }
    }

    private static Figures measure(StartedWall wall, TrialPlan plan) throws IOException {
        wall.warmUp(1, plan);
        return wall.measure(plan.seconds());
    }
}
