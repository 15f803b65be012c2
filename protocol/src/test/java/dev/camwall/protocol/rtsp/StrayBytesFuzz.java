package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.protocol.testing.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Whatever lies between two frames costs no picture. The first byte gives the length of each read. */
public final class StrayBytesFuzz {
    private StrayBytesFuzz() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        // Bytes with the camera's own SSRC may be one of its packets.
        if (bytes.length > 0 && !new String(bytes, ISO_8859_1).contains("\022\064")) {
            try (Conversation camera = new Conversation()) {
                playAround(
                        camera, List.of(Arrays.copyOfRange(bytes, 1, bytes.length)), 1 + Byte.toUnsignedInt(bytes[0]));
            }
        }
    }

    /** Sends a picture before and after each piece of junk, and checks that all arrive as they were sent. */
    static void playAround(Conversation camera, List<byte[]> junk, int bytesPerRead) {
        camera.play();
        camera.picture();
        List<String> expected = new ArrayList<>(List.of(Bytes.annexB(Bytes.SLICE)));
        List<byte[]> parts = new ArrayList<>();
        for (byte[] piece : junk) {
            String slice = "419a" + "240001".repeat(expected.size()) + "ff";
            parts.add(piece);
            parts.add(camera.packet(0, true, slice));
            expected.add(Bytes.annexB(slice));
        }
        byte[] wire = Bytes.join(parts);
        for (int at = 0; at < wire.length; at += bytesPerRead) {
            camera.send(Arrays.copyOfRange(wire, at, Math.min(wire.length, at + bytesPerRead)));
        }
        assertThat(camera.heard.faults).isEmpty();
        assertThat(camera.heard.pictures()).isEqualTo(expected);
        assertThat(camera.heard.lost).hasValue(0);
    }
}
