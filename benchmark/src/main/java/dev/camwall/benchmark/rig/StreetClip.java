package dev.camwall.benchmark.rig;

import dev.camwall.simulator.card.CounterCard;
import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.ClipMaker;
import dev.camwall.simulator.clip.ClipSpec;
import dev.camwall.simulator.scene.Shot;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A street with a sensor's noise, encoded as a camera would. A band across its middle numbers the frames.
 *
 * @param video what to show in place of the painted street
 */
public record StreetClip(Path cache, @Nullable Path video) {
    /** The band is this share of the picture's height, and a quarter of the counter's. */
    private static final double BAND = 1.0 / 8;

    private static final int STREET = 2;

    /** Encodes it the first time. */
    public Path file(Workload.Quality quality) throws IOException {
        String name = video == null ? "street" : video.getFileName() + "-" + Files.size(video);
        Path file = Files.createDirectories(cache).resolve(name + "-" + quality.height + "p.h264");
        if (!Files.exists(file)) {
            try (ProcessGroup processes = new ProcessGroup()) {
                Path scene = video != null
                        ? video
                        : paint(new ClipSpec(Shot.forCamera(STREET), 640, 360), processes.file("scene.h264"));
                Path counter = paint(new ClipSpec(new CounterCard(0), 288, 128), processes.file("counter.h264"));
                Path part = cache.resolve(file.getFileName() + ".part");
                processes.run(encoding(scene, counter, quality, part));
                Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
            }
        }
        return file;
    }

    /** The frame's number, or -1. The brightness is asked for at fractions of the picture. */
    static int numberOf(DoubleBinaryOperator brightness) {
        return CounterCard.read((x, y) -> brightness.applyAsDouble(x, 0.5 + BAND * (4 * y - 0.5)));
    }

    private static Path paint(ClipSpec spec, Path file) throws IOException {
        Clip clip = Objects.requireNonNull(ClipMaker.record(List.of(spec)).get(spec));
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            for (int frame = 0; frame < CounterCard.LOOP_FRAMES; frame++) {
                for (ByteBuffer unit : clip.nalUnits(frame)) {
                    out.write(new ByteBuffer[] {ByteBuffer.wrap(new byte[] {0, 0, 0, 1}), unit});
                }
            }
        }
        return file;
    }

    private static List<String> encoding(Path scene, Path counter, Workload.Quality quality, Path result) {
        String filters = String.join(
                ";",
                "[0]setpts=N/%d/TB,fps=%1$d,scale=%d:%d,noise=alls=6:allf=t[street]"
                        .formatted(Clip.FRAMES_PER_SECOND, quality.width, quality.height),
                "[1]crop=iw:ih/4:0:0,scale=%d:%d:flags=neighbor[band]"
                        .formatted(quality.width, Math.round(BAND * quality.height)),
                "[street][band]overlay=y=(H-h)/2,format=yuv420p");
        return new Argv("ffmpeg -nostdin -v error -y -i")
                .whole(scene)
                .split("-i")
                .whole(counter)
                .split(
                        "-filter_complex %s -c:v libx264 -preset veryfast -profile:v high -bf 0 -sc_threshold 0",
                        filters)
                // Without these tags, GStreamer takes 1080p and 540p for two colour matrices, and converts every
                // picture.
                .split("-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv")
                .split("-frames:v %d", CounterCard.LOOP_FRAMES)
                .split(
                        "-g %d -b:v %2$dk -maxrate %2$dk -bufsize %2$dk -f h264",
                        Clip.KEY_INTERVAL_FRAMES, quality.kilobits)
                .whole(result)
                .list();
    }
}
