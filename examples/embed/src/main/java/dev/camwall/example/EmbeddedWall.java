package dev.camwall.example;

import dev.camwall.embed.Camera;
import dev.camwall.embed.Camwall;
import dev.camwall.embed.FrameSource;
import dev.camwall.embed.WallListener;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Shows a camera beside frames of its own, and saves the wall as wall.png. Give it a camera's URL, or nothing. */
public final class EmbeddedWall {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;

    private EmbeddedWall() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String url = arguments.length > 0 ? arguments[0] : "pattern:bars";
        try (Camwall wall = Camwall.builder().size(1280, 720).start()) {
            wall.addListener(new WallListener() {
                @Override
                public void onCameraState(String camera, Camera.State state) {
                    System.out.println(camera + " is " + state);
                }
            });
            wall.addCamera("Front door", url);
            FrameSource card = wall.addSource("Capture card");

            ByteBuffer frame = blueFrame();
            for (int i = 0; i < 500 && !isAllLive(wall); i++) {
                card.push(FrameSource.Format.RGB24, WIDTH, HEIGHT, frame);
                Thread.sleep(40);
            }
            Files.write(Path.of("wall.png"), wall.screen(1).picture().png());

            wall.screen(1).showCamera("Front door");
            System.out.println("Enlarged: " + wall.screen(1).enlargedCamera().orElseThrow());
            wall.command("{\"command\": \"reset\"}");
        }
    }

    private static boolean isAllLive(Camwall wall) {
        return wall.cameras().stream().allMatch(camera -> camera.state() == Camera.State.LIVE);
    }

    /** Stands in for a capture card's buffer. */
    private static ByteBuffer blueFrame() {
        ByteBuffer frame = ByteBuffer.allocateDirect(3 * WIDTH * HEIGHT);
        while (frame.hasRemaining()) {
            frame.put((byte) 0x20).put((byte) 0x60).put((byte) 0xC0);
        }
        return frame.flip();
    }
}
