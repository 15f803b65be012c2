package dev.camwall.config.importing.source;

import dev.camwall.config.draft.Text;
import dev.camwall.config.model.HostPort;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The RTSP server on which a product serves each of its streams again. */
public final class Restream {
    public static final String ADVICE = "; --restream HOST takes it from the restream";

    private static final Pattern PORT = Pattern.compile(":(-?[\\d.]+)$");

    private Restream() {}

    /** The port of a listen address in Go's form, such as {@code :8554}. */
    public static int port(String listen, int otherwise) {
        Matcher port = PORT.matcher(listen);
        if (!port.find()) {
            return otherwise;
        }
        return HostPort.parse("host" + port.group())
                .orElseThrow(() -> new Unusable("the port of the file's RTSP server is not one from 1 to 65535"))
                .port()
                .orElse(otherwise);
    }

    /** A port that the user gave wins, since a container may publish another than its file has. */
    public static Source of(String scheme, HostPort host, int port, String name) {
        HostPort address = new HostPort(host.host(), OptionalInt.of(host.port().orElse(port)));
        return Urls.bare(Text.of(scheme + "://" + address + "/" + Percent.encodePath(name)));
    }
}
