package dev.camwall.benchmark.scene;

import dev.camwall.benchmark.rig.Argv;
import dev.camwall.benchmark.rig.ProcessGroup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A backdrop from a real clip. Its calm span plays forwards and backwards until {@link Scene#EVENT}, and for ever unless
 * the clip then plays on. Times are seconds of the clip.
 *
 * <p>The clips are Intel's, from github.com/intel-iot-devkit/sample-videos, under CC BY 4.0.
 */
record Footage(String file, double fps, double calmFrom, double calmUntil, double until) implements Layer {
    static Footage room(double calmFrom, double calmUntil) {
        return new Footage("one-by-one-person-detection.mp4", 10, calmFrom, calmUntil, calmUntil);
    }

    static Footage road(double calmFrom, double calmUntil) {
        return new Footage("car-detection.mp4", 12.5, calmFrom, calmUntil, calmUntil);
    }

    static Footage shelf(double calmFrom, double calmUntil) {
        return new Footage("bottle-detection.mp4", 25, calmFrom, calmUntil, calmUntil);
    }

    Footage playingUntil(double end) {
        return new Footage(file, fps, calmFrom, calmUntil, end);
    }

    @Override
    public Painter open(Path footageFolder) throws IOException {
        byte[] frames;
        try (ProcessGroup processes = new ProcessGroup()) {
            Path raw = processes.file("luma");
            processes.run(new Argv("ffmpeg -nostdin -v error")
                    .split("-ss %f -t %f -i", calmFrom, until - calmFrom)
                    .whole(footageFolder.resolve(file).toAbsolutePath())
                    .split("-vf fps=%f,scale=%d:%d,format=yuv420p,extractplanes=y -f rawvideo", fps, WIDTH, HEIGHT)
                    .whole(raw)
                    .list());
            frames = Files.readAllBytes(raw);
        }
        int count = frames.length / PIXELS;
        if (count < (until - calmFrom) * fps - 2) {
            throw new IOException(file + " ends before " + until + " s");
        }
        return (luma, seconds) -> {
            int start = Math.min((int) (offset(seconds) * fps + 1e-6), count - 1) * PIXELS;
            for (int at = 0; at < PIXELS; at++) {
                luma[at] = frames[start + at] & 255;
            }
        };
    }

    private double offset(double seconds) {
        double calm = calmUntil - calmFrom;
        if (until > calmUntil && seconds >= Scene.EVENT) {
            return calm + seconds - Scene.EVENT;
        }
        return Math.abs(Math.abs(seconds - Scene.EVENT) % (2 * calm) - calm);
    }
}
