package dev.camwall.client.e2e.camera;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Quarters;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class WebAndFilesIT {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void run_ustreamerAndFiles_showsThePictureAndKeepsItLive() throws Exception {
        Quarters.encoded(rig, "still.jpg", 1, "-q:v 2");
        Quarters.encoded(rig, "still.png", 1, "");
        Quarters.encoded(rig, "clip.mp4", 5, "-c:v libx264 -pix_fmt yuv420p");
        int port = Rig.freeEvenPort();
        // With no capture device, it serves its stand-in picture.
        String command =
                "stdbuf -oL ustreamer --device none --blank still.jpg --user viewer --passwd k3yHole --host 127.0.0.1 --port ";
        rig.start(Map.of(), List.of((command + port).split(" "))).awaitOutput("(Starting HTTP eventloop)");
        WallFile file = new WallFile()
                .camera("Stream", "http://viewer:k3yHole@127.0.0.1:" + port + "/stream")
                .camera("Stills", "http://viewer:k3yHole@127.0.0.1:" + port + "/snapshot", "interval: 200ms")
                .camera("JPEG", "file:still.jpg")
                .camera("PNG", "file:still.png")
                .camera("Clip", "file:clip.mp4", "buffer: 300ms");

        Camwall wall = Showing.allRight(rig, file);

        assertThat(wall.cameras().findValuesAsText("codec")).containsExactly("mjpeg", "mjpeg", "mjpeg", "png", "h264");
        wall.awaitFrames("Clip", 12);
        assertThat(wall.cameras().get(4).get("picture_age_seconds").asDouble())
                .as("age with the buffer")
                .isGreaterThanOrEqualTo(0.3);
    }
}
