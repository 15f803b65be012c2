package dev.camwall.config.load;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.StreamUrl;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A camera that waits for its name, which depends on the rest of the file. */
record UnnamedCamera(StreamUrl url, @Nullable Login login, Duration staleAfter) {
    CameraConfig named(String name) {
        return new CameraConfig(name, url, login, staleAfter);
    }
}
