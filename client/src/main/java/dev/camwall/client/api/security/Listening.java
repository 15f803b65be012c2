package dev.camwall.client.api.security;

import dev.camwall.client.api.access.SelfSignedCertificate;
import dev.camwall.config.model.HttpConfig;
import dev.camwall.config.model.ListenAddress;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** How the wall's server listens now. Any thread. */
public interface Listening {
    /**
     * What is in effect, which the file may be ahead of.
     *
     * @param address with the real port
     * @param byFlag whether {@code --listen} overrules the file
     * @param certificate null unless it serves its own
     * @param problem why the file's {@code http} is not in effect, or empty
     */
    record State(
            HttpConfig config,
            ListenAddress address,
            boolean onLoopback,
            boolean byFlag,
            @Nullable SelfSignedCertificate certificate,
            String problem) {}

    State state();

    /** It blocks, and makes one if there is none. The exception's message is for the user. */
    SelfSignedCertificate certificate() throws IOException;
}
