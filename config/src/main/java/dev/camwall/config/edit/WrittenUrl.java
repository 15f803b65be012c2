package dev.camwall.config.edit;

import dev.camwall.config.draft.Text;
import dev.camwall.config.model.Scheme;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.url.PastedUrl;
import dev.camwall.config.url.UrlParser;
import dev.camwall.config.yaml.Expanded;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A URL as the file spells it, taken apart where the loader would. Each part is still {@link Written}.
 *
 * @param address the URL without its login
 * @param parsed with a 1 for each variable and channel number; null if the loader would not take that
 */
record WrittenUrl(
        String address,
        Optional<String> username,
        Optional<String> password,
        @Nullable StreamUrl parsed) {
    static final String CHANNEL = "{n}";

    static WrittenUrl of(@Nullable Object value) {
        String written = Values.text(value);
        PastedUrl whole = parse(written);
        if (whole != null && whole.username().isPresent()) {
            int start = written.indexOf("://") + "://".length();
            for (int at = written.indexOf('@'); at >= 0; at = written.indexOf('@', at + 1)) {
                String address = written.substring(0, start) + written.substring(at + 1);
                PastedUrl rest = parse(address);
                if (rest != null && rest.username().isEmpty() && rest.url().equals(whole.url())) {
                    return withLogin(address, Written.parse(written.substring(start, at)), whole.url());
                }
            }
            whole = null;
        }
        return new WrittenUrl(written, Optional.empty(), Optional.empty(), whole == null ? null : whole.url());
    }

    private static @Nullable PastedUrl parse(String written) {
        String filled = Written.parse(written).filled(variable -> "1").replace(CHANNEL, "1");
        try {
            return UrlParser.parse(Expanded.typed(filled), Path::of);
        } catch (IllegalArgumentException unusable) {
            return null;
        }
    }

    private static WrittenUrl withLogin(String address, Text login, StreamUrl parsed) {
        List<List<Text.Piece>> parts = new ArrayList<>();
        parts.add(new ArrayList<>());
        for (Text.Piece piece : login.pieces()) {
            if (piece instanceof Text.Literal literal) {
                String[] halves = literal.chars().split(":", parts.size() == 1 ? 2 : 1);
                for (int i = 0; i < halves.length; i++) {
                    if (i > 0) {
                        parts.add(new ArrayList<>());
                    }
                    parts.get(parts.size() - 1).add(new Text.Literal(UrlParser.decodeLogin(halves[i])));
                }
            } else {
                parts.get(parts.size() - 1).add(piece);
            }
        }
        List<String> written =
                parts.stream().map(part -> new Text(part).written()).toList();
        return new WrittenUrl(
                address, Optional.of(written.get(0)), written.stream().skip(1).findFirst(), parsed);
    }

    /** Also where the rest of it is unusable. */
    boolean isFile() {
        return address.strip().matches("(?isu)file:.*") || (parsed != null && parsed.scheme() == Scheme.FILE);
    }

    boolean hasSecrets() {
        return parsed != null && !parsed.toString().equals(parsed.reveal());
    }

    /** What the page may see: no login, no secret of the path or query, no variable and no file's name. */
    Object shown() {
        if (Written.hasVariable(address)) {
            return Hidden.VARIABLE;
        }
        if (isFile()) {
            return Hidden.FILE;
        }
        if (parsed == null) {
            return address.contains("@") || address.contains("?") ? Hidden.SECRET : Written.literal(address);
        }
        return hasSecrets() ? parsed.toString() : Written.literal(address);
    }
}
