package dev.camwall.config.load;

import dev.camwall.config.model.Language;
import dev.camwall.config.model.OperatorConfig;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code replay}, {@code evidence}, {@code history}, {@code clock}, {@code kiosk} and {@code language}. */
final class OperatorReader {

    private static final Pattern MEMORY = Pattern.compile("(\\d{1,6}(?:\\.\\d{1,3})?) *([mg])i?b?");
    private static final long LEAST_BYTES = 16L << 20;
    private static final long MOST_BYTES = 32L << 30;

    private OperatorReader() {}

    static OperatorConfig read(Section top) {
        OperatorConfig usual = OperatorConfig.DEFAULT;
        Optional<Section> replay = top.read("replay", value -> value.section("length: 60s, memory: 512MiB"));
        Optional<Section> evidence = top.read("evidence", value -> value.section("folder: PATH"));
        Optional<Section> history = top.read("history", value -> value.section("file: PATH"));
        OperatorConfig operator = new OperatorConfig(
                replay.flatMap(keys -> keys.read("length", value -> Scalars.duration(value, "0s", "10m")))
                        .orElse(usual.replayLength()),
                replay.flatMap(keys -> keys.read("memory", OperatorReader::readMemory))
                        .orElse(usual.replayBytes()),
                evidence.flatMap(keys -> keys.read("folder", OperatorReader::readPath))
                        .orElse(usual.evidenceFolder()),
                top.read("clock", Value::flag).orElse(usual.clock()),
                top.read("kiosk", Value::flag).orElse(usual.kiosk()),
                history.flatMap(keys -> keys.read("file", OperatorReader::readPath))
                        .orElse(null),
                history.flatMap(OperatorReader::readKeep).orElse(usual.historyKeep()),
                evidence.flatMap(OperatorReader::readKeep).orElse(null),
                top.read("language", value -> Scalars.oneOf(value, Language.values()))
                        .orElse(null));
        history.ifPresent(Section::refuseOtherKeys);
        replay.ifPresent(Section::refuseOtherKeys);
        evidence.ifPresent(Section::refuseOtherKeys);
        return operator;
    }

    private static Optional<Duration> readKeep(Section keys) {
        return keys.read("keep", value -> Scalars.duration(value, "1h", "3650d"));
    }

    private static long readMemory(Value value) {
        Matcher size = MEMORY.matcher(value.word());
        long bytes = size.matches()
                ? (long) (Double.parseDouble(size.group(1)) * (size.group(2).equals("g") ? 1 << 30 : 1 << 20))
                : 0;
        if (bytes < LEAST_BYTES || bytes > MOST_BYTES) {
            throw value.mistake("expected a size from 16MiB to 32GiB, such as 512MiB");
        }
        return bytes;
    }

    private static Path readPath(Value value) {
        String text = value.text();
        if (text.isBlank() || text.chars().anyMatch(Character::isISOControl)) {
            throw value.mistake("expected a path; if it has a backslash, put it in single quotes");
        }
        return value.pathOf(text.matches("~(/.*)?") ? System.getProperty("user.home") + text.substring(1) : text)
                .toAbsolutePath();
    }
}
