package dev.camwall.client.api.http;

import dev.camwall.client.command.Sender;
import io.netty.handler.codec.http.HttpHeaders;
import java.util.Map;

/**
 * A whole request that has been let in.
 *
 * @param levels of the path, decoded, by their names in the {@link Route}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Request(
        Map<String, String> levels, String rawQuery, HttpHeaders headers, byte[] body, Sender sender, Peer peer) {
    public String level(String name) {
        return levels.getOrDefault(name, "");
    }
}
