package dev.camwall.protocol.http.client;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The head of one request, with one char for each byte. Netty's encoder would not leave the target as it is. */
final class RequestHead {
    private static final Pattern BREAKS_THE_LINE = Pattern.compile("[\\r\\n\\x00]");

    private final List<String> lines = new ArrayList<>();

    RequestHead(String method, HttpUrl url) {
        lines.add(method + " " + url.target() + " HTTP/1.1");
        add("Host", url.hostHeader()).add("User-Agent", "camwall");
    }

    /** Null leaves the header out. A value may repeat the server's text, which must not add a line. */
    RequestHead add(String name, @Nullable String value) {
        if (value != null) {
            lines.add(name + ": " + BREAKS_THE_LINE.matcher(value).replaceAll(" "));
        }
        return this;
    }

    List<String> lines() {
        return lines;
    }

    String text() {
        return String.join("\r\n", lines) + "\r\n\r\n";
    }
}
