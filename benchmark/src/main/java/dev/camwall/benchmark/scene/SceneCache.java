package dev.camwall.benchmark.scene;

import dev.camwall.benchmark.rig.Argv;
import dev.camwall.benchmark.rig.ProcessGroup;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Makes each scene's video the first time that it is asked for, and FFmpeg's scene scores of it. */
public final class SceneCache {
    /** Raise it when a scene changes under its old name. */
    private static final int VERSION = 1;

    private static final Pattern SCORE = Pattern.compile("lavfi\\.scene_score=([0-9.]+)");

    private final Path folder;
    private final Path footageFolder;

    public SceneCache(Path cache, Path footageFolder) throws IOException {
        folder = Files.createDirectories(cache.resolve("scenes-" + VERSION)).toAbsolutePath();
        this.footageFolder = footageFolder;
    }

    /** An MP4, with a key frame every 2 s and no B-frames. Its colour is flat, as only luma is judged. */
    public Path video(Scene scene) throws IOException {
        Path file = folder.resolve(scene.name() + ".mp4");
        if (!Files.exists(file)) {
            List<Layer.Painter> painters = new ArrayList<>();
            for (Layer layer : scene.layers) {
                painters.add(layer.open(footageFolder));
            }
            painters.add(new Sensor(scene.noise).open(footageFolder));
            try (ProcessGroup processes = new ProcessGroup()) {
                processes.feed(encoding(scene, part(file)), input -> paint(scene, painters, input));
            }
            Files.move(part(file), file, StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }

    /** For each frame of the compressed video, from 0 to 1. */
    public double[] sceneScores(Scene scene) throws IOException {
        Path file = folder.resolve(scene.name() + ".scores");
        if (!Files.exists(file)) {
            try (ProcessGroup processes = new ProcessGroup()) {
                processes.run(new Argv("ffmpeg -nostdin -v error -threads 1 -i")
                        .whole(video(scene))
                        .split("-vf select='gte(scene,0)',metadata=print:file=- -f null -")
                        .list());
                Files.writeString(part(file), processes.log());
            }
            Files.move(part(file), file, StandardCopyOption.ATOMIC_MOVE);
        }
        return SCORE.matcher(Files.readString(file))
                .results()
                .mapToDouble(found -> Double.parseDouble(found.group(1)))
                .toArray();
    }

    private static Path part(Path file) {
        return file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
    }

    private static void paint(Scene scene, List<Layer.Painter> painters, OutputStream out) throws IOException {
        float[] luma = new float[Layer.PIXELS];
        byte[] frame = new byte[Layer.PIXELS * 3 / 2];
        Arrays.fill(frame, (byte) 128);
        for (int number = 0; number < scene.seconds() * scene.fps(); number++) {
            for (Layer.Painter painter : painters) {
                painter.paint(luma, (double) number / scene.fps());
            }
            for (int at = 0; at < luma.length; at++) {
                frame[at] = (byte) Math.max(0, Math.min(255, (int) (luma[at] + .5f)));
            }
            out.write(frame);
        }
    }

    private static List<String> encoding(Scene scene, Path result) {
        return new Argv("ffmpeg -v error -y -f rawvideo -pix_fmt yuv420p")
                .split("-s %dx%d -r %d -i - -vf %s", Layer.WIDTH, Layer.HEIGHT, scene.fps(), scene.clock.filter)
                .split("-c:v %s -tune zerolatency -threads 1 -g %d", scene.compression.encoder, 2 * scene.fps())
                .split("-b:v %dk -maxrate %1$dk -bufsize %1$dk", scene.compression.kilobitsPerFrame * scene.fps())
                .split("-f mp4")
                .whole(result)
                .list();
    }
}
