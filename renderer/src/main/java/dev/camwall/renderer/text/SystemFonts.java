package dev.camwall.renderer.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds an installed font for a character that the bundled ones lack. Any thread. */
final class SystemFonts {
    private static final List<String> FOLDERS = List.of(
            "/usr/share/fonts",
            "/usr/local/share/fonts",
            "~/.local/share/fonts",
            "~/.fonts",
            "/System/Library/Fonts",
            "/Library/Fonts",
            System.getenv().getOrDefault("WINDIR", "/Windows") + "/Fonts");
    private static final int DEEPEST = 5;
    private static final Pattern FONT_FILE = Pattern.compile("(?i).*\\.(ttf|otf|ttc)");
    private static final Pattern ORNATE =
            Pattern.compile("(?i)serif|bold|italic|oblique|light|thin|black|mono|condensed");

    /** Plain faces first. */
    private static final List<Path> FILES = FOLDERS.stream()
            .flatMap(SystemFonts::list)
            .sorted(Comparator.comparing((Path file) ->
                            ORNATE.matcher(String.valueOf(file.getFileName())).find())
                    .thenComparing(Path::toString))
            .toList();

    /** A search opens every font, so each block of 128 characters gets only one. */
    private static final Map<Integer, Optional<Path>> FOUND = new ConcurrentHashMap<>();

    private SystemFonts() {}

    static Optional<Path> with(int codePoint, long freeType) {
        return FOUND.computeIfAbsent(
                codePoint >> 7,
                block -> FILES.stream()
                        .filter(file -> Font.fileHas(freeType, file, codePoint))
                        .findFirst());
    }

    private static Stream<Path> list(String folder) {
        try (Stream<Path> files = Files.walk(Path.of(folder.replace("~", System.getProperty("user.home"))), DEEPEST)) {
            return files.filter(file -> FONT_FILE.matcher(file.toString()).matches()).toList().stream();
        } catch (IOException | UncheckedIOException | InvalidPathException absent) {
            return Stream.empty();
        }
    }
}
