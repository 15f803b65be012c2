package dev.camwall.config.yaml;

import dev.camwall.config.yaml.Expanded.Origin;
import dev.camwall.config.yaml.Expanded.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills environment variables into one value. What a variable holds is never expanded again. */
final class Variables {
    static final int MAX_LENGTH = 4096;

    private static final String ESCAPE = "$${";
    private static final Pattern REFERENCE = Pattern.compile("\\$\\$\\{|\\$\\{(?:([A-Za-z_]\\w*+)(?::-([^}]*+))?})?");
    private static final Pattern SECRET_NAME =
            Pattern.compile("PASS|PW|PSW|SECRET|TOKEN|KEY|AUTH|CRED|SIG|LOGIN|PIN(?![A-Z])", Pattern.CASE_INSENSITIVE);

    private final Map<String, String> environment;

    Variables(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Throws IllegalArgumentException with a message for the user. */
    Expanded expand(String text) {
        checkLength(text.length());
        List<Piece> pieces = new ArrayList<>();
        Matcher reference = REFERENCE.matcher(text);
        int end = 0;
        while (reference.find()) {
            pieces.add(new Piece(text.substring(end, reference.start()), Origin.TYPED));
            pieces.add(reference.group().equals(ESCAPE) ? new Piece("${", Origin.TYPED) : lookUp(reference, text));
            end = reference.end();
        }
        pieces.add(new Piece(text.substring(end), Origin.TYPED));
        checkLength(pieces.stream().mapToLong(piece -> piece.text().length()).sum());
        return new Expanded(pieces);
    }

    private Piece lookUp(Matcher reference, String text) {
        String name = reference.group(1);
        String fallback = reference.group(2);
        if (name == null) {
            throw new IllegalArgumentException("expected ${NAME} or ${NAME:-fallback}; write $${ for a literal ${");
        }
        if (fallback != null && fallback.contains("${")) {
            throw new IllegalArgumentException("a fallback cannot hold another variable");
        }
        String value = environment.get(name);
        if (fallback != null && (value == null || value.isEmpty())) {
            value = fallback;
        }
        if (value == null) {
            // In pa${ss}word the "name" is likely a piece of a password.
            boolean meant =
                    reference.group().equals(text) || name.contains("_") || name.equals(name.toUpperCase(Locale.ROOT));
            throw new IllegalArgumentException(
                    meant
                            ? "the environment variable " + name + " is not set"
                            : "an environment variable in this value is not set; write $${ for a literal ${");
        }
        return new Piece(value, SECRET_NAME.matcher(name).find() ? Origin.SECRET_VARIABLE : Origin.VARIABLE);
    }

    private static void checkLength(long length) {
        if (length > MAX_LENGTH) {
            throw new IllegalArgumentException("longer than the limit of " + MAX_LENGTH + " characters");
        }
    }
}
