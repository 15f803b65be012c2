package dev.camwall.config.load;

import dev.camwall.config.yaml.Document;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Value;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The {@code version} key. What a later camwall wrote is neither misread nor replaced. */
public final class FormatVersion {
    private static final BigDecimal CURRENT = BigDecimal.ONE;

    private FormatVersion() {}

    /** Call before replacing a file. One that is missing or is not YAML passes, and a pipe is not read. */
    public static void refuseLater(Path file) throws ConfigException {
        if (!Files.isRegularFile(file)) {
            return;
        }
        Mistakes ignored = new Mistakes();
        Optional<Mistake> refusal = ignored.attempt(
                        () -> new Document(file, Map.of(), ignored).root().section(""))
                .flatMap(top -> top.read("version", FormatVersion::refusalOfLater))
                .flatMap(found -> found);
        if (refusal.isPresent()) {
            throw new ConfigException(
                    file + ":" + refusal.get().line() + ": " + refusal.get().getMessage());
        }
    }

    static void check(Value value) {
        if (numberOf(value).compareTo(CURRENT) != 0) {
            throw refusalOfLater(value).orElseGet(() -> value.mistake("expected " + CURRENT));
        }
    }

    private static Optional<Mistake> refusalOfLater(Value value) {
        return Optional.of(numberOf(value))
                .filter(version -> version.compareTo(CURRENT) > 0)
                .map(later -> value.mistake("this file is version " + later + ", and this camwall reads version "
                        + CURRENT + "; upgrade camwall"));
    }

    /** 0 for text that is no version. */
    private static BigDecimal numberOf(Value value) {
        return value.word().matches("\\d{1,4}(\\.\\d{1,4})?") ? new BigDecimal(value.word()) : BigDecimal.ZERO;
    }
}
