package dev.camwall.embed;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A host that opens and closes walls, and saves its {@link Holdings} on the way. It is given a camera's URL, the number
 * of walls to warm up with, and the number to count.
 */
final class ManyWalls {
    private static final ByteBuffer FRAME = Frames.flat(320, 180, 0x2060C0);

    /** A program may well keep these, which must not keep the walls. */
    private List<Object> handles = List.of();

    private final String url;
    private final Path file = Path.of("wall.yaml");

    private ManyWalls(String url) throws IOException {
        this.url = url;
        Files.writeString(file, "http: {listen: '127.0.0.1:0'}\n");
    }

    public static void main(String[] arguments) throws Exception {
        ManyWalls host = new ManyWalls(arguments[0]);
        int half = Integer.parseInt(arguments[2]) / 2;
        host.play(Integer.parseInt(arguments[1]));
        Holdings.saveOnceIdle("before");
        host.play(half);

        // The end of the last wall frees any GL objects that others have left, so the second half have a bystander.
        try (Camwall bystander = host.open(true)) {
            bystander.cameras().forEach(camera -> bystander.removeCamera(camera.name()));
            Thread hook = new Thread(bystander::close);
            Runtime.getRuntime().addShutdownHook(hook);
            Holdings.saveOnceIdle("bystander before");
            host.play(half);
            Holdings.saveOnceIdle("bystander after");
            Runtime.getRuntime().removeShutdownHook(hook);
        }
        try {
            Holdings.saveOnceIdle("after");
        } finally {
            Reference.reachabilityFence(host.handles);
        }
    }

    private void play(int count) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            open(i % 2 == 0).close();
        }
    }

    private Camwall open(boolean withFileAndHttp) throws InterruptedException {
        Camwall.Builder builder = Camwall.builder().size(320, 180);
        Camwall wall = (withFileAndHttp ? builder.file(file) : builder).start();
        wall.addListener(new WallListener() {});
        Camera camera = wall.addCamera("Camera", url);
        FrameSource source = wall.addSource("Source");
        while (camera.state() != Camera.State.LIVE || source.camera().state() != Camera.State.LIVE) {
            source.push(FrameSource.Format.RGB24, 320, 180, FRAME);
            // An order brings the next round, and so the next reading, forward.
            wall.screen(1).showTiles();
            Thread.sleep(10);
        }
        byte[] png = wall.screen(1).picture().png();
        // The close finds this frame on its way.
        source.push(FrameSource.Format.RGB24, 320, 180, FRAME);
        handles = List.of(wall, camera, source, png);
        return wall;
    }
}
