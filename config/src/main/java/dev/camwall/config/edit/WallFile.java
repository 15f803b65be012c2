package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.YamlText;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Mistake;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One text of the wall's file, with what it says or why it cannot be used. It is immutable. */
public final class WallFile {
    /** What it takes to read a text as the wall would. Relative paths start beside the file. */
    public record Reading(Path file, ConfigLoader loader, Plans plans) {}

    /** The parts of a file that passes {@code check}. The root holds {@link Written} text. */
    record Sound(YamlText yaml, Map<String, Object> root, WallConfig config, CameraList cameras) {}

    private final Reading reading;
    private final String text;
    private final @Nullable Sound sound;
    private final @Nullable String broken;

    private WallFile(Reading reading, String text, @Nullable Sound sound, @Nullable String broken) {
        this.reading = reading;
        this.text = text;
        this.sound = sound;
        this.broken = broken;
    }

    /** A text with no keys, like that of a missing file, is a wall with no cameras. */
    public static WallFile of(String text, Reading reading) {
        String name = String.valueOf(reading.file().getFileName());
        try {
            return checked(YamlText.parse(text), reading);
        } catch (Mistake unreadable) {
            String line = unreadable.line() == Mistake.NO_LINE ? "" : ":" + unreadable.line();
            return new WallFile(reading, text, null, name + line + ": " + unreadable.getMessage());
        } catch (ConfigException wrong) {
            return new WallFile(reading, text, null, wrong.getMessage());
        }
    }

    static WallFile checked(YamlText yaml, Reading reading) throws ConfigException {
        WallConfig config =
                reading.loader().fromText(yaml.tree().isEmpty() ? "cameras: []" : yaml.text(), reading.file());
        Map<String, Object> root = Values.map(Written.fromTree(yaml.tree()));
        return new WallFile(
                reading,
                yaml.text(),
                new Sound(yaml, root, config, CameraList.of(root, config, reading.loader())),
                null);
    }

    public String text() {
        return text;
    }

    /** Whether it has no keys. */
    public boolean isUnwritten() {
        return sound != null && sound.root().isEmpty();
    }

    /** The same text, which for this reason is not to be edited. */
    public WallFile brokenBy(String why) {
        return new WallFile(reading, text, null, reading.file().getFileName() + ": " + why);
    }

    /** What {@code check} says of it, if it does not pass. */
    public Optional<String> broken() {
        return Optional.ofNullable(broken);
    }

    /** Empty if it is broken. It holds the secrets. */
    public Optional<WallConfig> config() {
        return Optional.ofNullable(sound).map(Sound::config);
    }

    /** The keys that an admin may see, as maps, lists and scalars. A broken file has no cameras and no users. */
    public Map<String, Object> settings() {
        return sound == null
                ? Map.of("cameras", List.of(), "users", List.of())
                : new SettingsView(reading.plans()).all(sound.root(), sound.cameras());
    }

    /** Only for a file that is not broken. */
    public WallEdit edit() {
        return new WallEdit(sound(), reading);
    }

    Reading reading() {
        return reading;
    }

    Sound sound() {
        return Objects.requireNonNull(sound, "the file is broken");
    }
}
