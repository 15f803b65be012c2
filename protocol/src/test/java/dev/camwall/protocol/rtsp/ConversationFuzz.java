package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.protocol.auth.Credentials;

/** All that a camera says on a connection. A tilde ends a read and lets 300 ms pass. */
public final class ConversationFuzz {
    private ConversationFuzz() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        String script = new String(bytes, ISO_8859_1);
        String url = Conversation.URL + (script.startsWith(" ") ? "?password=hunter2" : "");
        try (Conversation camera = new Conversation(url, new Credentials("viewer", "hunter2"), new LearnedQuirks())) {
            for (String read : script.split("~", 64)) {
                camera.send(read);
                camera.waitMillis(300);
            }
            for (int second = 0; second < 70 && camera.channel.isOpen(); second++) {
                camera.waitMillis(1000);
            }
            assertThat(camera.channel.isOpen()).as("open after a long silence").isFalse();
            assertThat(camera.heard.faults).hasSize(1);
            assertThat(camera.heard.faults.get(0).detail()).doesNotContain("internal error", "hunter2");
            // Whatever the camera sent, it cannot add a line or a request to ours.
            assertThat(camera.requests).allMatch(request -> request.matches("(?:[^\r\n]++\r\n)++\r\n"));
        }
    }
}
