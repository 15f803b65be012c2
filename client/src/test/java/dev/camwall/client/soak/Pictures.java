package dev.camwall.client.soak;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Checks the pictures that the wall serves. */
final class Pictures {
    private Pictures() {}

    static void expectJpeg(WallApi api, String path) throws IOException, InterruptedException {
        byte[] body = api.granted("GET", path, "").body();
        Task.expect(
                ImageIO.read(new ByteArrayInputStream(body)) != null, "a picture at " + path, body.length + " bytes");
    }
}
