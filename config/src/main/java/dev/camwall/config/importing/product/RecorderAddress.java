package dev.camwall.config.importing.product;

import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.site.Site;
import dev.camwall.config.model.HostPort;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Where a product plays its recordings back. Its own file tells the port, but not the name of its machine. */
final class RecorderAddress {
    private RecorderAddress() {}

    /** Without a {@code host}, the variable gives it, and a note says so. */
    static Text of(boolean tls, @Nullable HostPort host, String variable, int port, int line, Site site) {
        Text scheme = Text.of(tls ? "https://" : "http://");
        if (tls) {
            site.notes()
                    .add(
                            line,
                            "a self-signed certificate needs a 'fingerprint' under each 'archive', which"
                                    + " 'camwall probe' prints");
        }
        if (host != null) {
            return scheme.plus(Text.of(new HostPort(host.host(), OptionalInt.of(port)).toString()));
        }
        site.notes()
                .add(line, "recordings are asked for on the wall's own machine, unless " + variable + " names another");
        return scheme.plus(optional(variable, "localhost")).plus(Text.of(":" + port));
    }

    static Text optional(String variable, String fallback) {
        return new Text(List.of(new Text.Variable(variable, fallback)));
    }
}
