package dev.camwall.client.e2e.rig;

import dev.camwall.simulator.server.SimulatedCamera;
import java.io.IOException;
import java.nio.file.Files;

/** A wall.yaml. Pictures do not go stale unless a camera says so, lest a busy machine dim the tiles. */
public final class WallFile {
    private final StringBuilder yaml = new StringBuilder("defaults: {stale_after: 1h}\ncameras:\n");

    /** Each key is a line of YAML, such as {@code stale_after: 1s}. */
    public WallFile camera(String name, String url, String... keys) {
        yaml.append("  - name: ")
                .append(quoted(name))
                .append("\n    url: ")
                .append(quoted(url))
                .append('\n');
        for (String key : keys) {
            yaml.append("    ").append(key).append('\n');
        }
        return this;
    }

    public WallFile camera(SimulatedCamera camera, String... keys) {
        return camera(camera.name(), camera.url(), keys);
    }

    /** One more key of {@code defaults}, such as {@code tamper: false}. */
    public WallFile byDefault(String key) {
        yaml.insert(yaml.indexOf("}"), ", " + key);
        return this;
    }

    /** Lines at the top level, after the cameras. */
    public WallFile with(String... lines) {
        yaml.append(String.join("\n", lines)).append('\n');
        return this;
    }

    public static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    /** Returns the file's path. */
    public String save(Rig rig) throws IOException {
        return Files.writeString(rig.file("wall.yaml"), yaml).toString();
    }
}
