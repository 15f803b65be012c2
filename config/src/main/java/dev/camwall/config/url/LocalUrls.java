package dev.camwall.config.url;

import dev.camwall.config.model.StreamUrl;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads {@code pattern:bars}, {@code file:clips/door.mp4} as typed, and {@code file:///clips/front%20door.mp4} as a
 * browser copies it.
 */
final class LocalUrls {
    private static final String PREFIX = "file:";

    private LocalUrls() {}

    /** Empty for any other URL. Throws IllegalArgumentException with a message for the user. */
    static Optional<PastedUrl> parse(String typed, Function<String, Path> resolve) {
        String url = typed.strip();
        if (url.matches("(?is)pattern:.*")) {
            if (!url.matches("(?i)pattern:(//| )?bars")) {
                throw new IllegalArgumentException("the one pattern is pattern:bars");
            }
            return Optional.of(new PastedUrl(StreamUrl.BARS, Optional.empty(), Optional.empty()));
        }
        if (!url.regionMatches(true, 0, PREFIX, 0, PREFIX.length())) {
            return Optional.empty();
        }
        String rest = url.substring(PREFIX.length());
        Path file;
        try {
            file = rest.startsWith("//") ? Path.of(URI.create(PREFIX + rest.replace(" ", "%20"))) : resolve.apply(rest);
        } catch (IllegalArgumentException unusable) {
            throw new IllegalArgumentException(
                    "expected file:PATH or file:///PATH, with a path that this system allows");
        }
        if (rest.isEmpty()
                || file.getFileName() == null
                || file.toString().matches("(?s).*[\\p{Cc}\\p{Zl}\\p{Zp}].*")) {
            throw new IllegalArgumentException("needs a file's name after file:, with no control character");
        }
        return Optional.of(
                new PastedUrl(StreamUrl.ofFile(file.toAbsolutePath().normalize()), Optional.empty(), Optional.empty()));
    }
}
