package dev.camwall.embed;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;

/** A host whose headless walls are larger than the desktop. The first closes, with its thread, before the second. */
final class HiddenHost {
    private static final int COLOUR = 0x2060C0;

    private HiddenHost() {}

    public static void main(String[] arguments) throws IOException {
        Camwall.Builder headless = Camwall.builder().size(1280, 720);
        Camwall first = headless.start();
        try (Camwall second = headless.start()) {
            first.close();
            FrameSource card = second.addSource("Card", "stale_after: 60s");
            eventually(() -> {
                Frames.push(card, COLOUR);
                assertThat(second.screen(1).picture().rgbAt(1100, 620)).isEqualTo(COLOUR);
            });
            Process asked = new ProcessBuilder("xwininfo", "-name", "camwall").start();
            assertThat(new String(asked.getInputStream().readAllBytes(), UTF_8)).contains("IsUnMapped");
            System.out.println("unmapped, and drawn");
            assertThatThrownBy(() -> Camwall.builder().window().start()).hasMessageContaining("headless walls");
        }
        Camwall.builder().window().start().close();
        System.out.println("a window opens afterwards");
    }
}
