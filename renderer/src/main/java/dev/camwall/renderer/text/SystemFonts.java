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
            "~/Library/Fonts",
            "~/AppData/Local/Microsoft/Windows/Fonts",
            System.getenv().getOrDefault("WINDIR", "/Windows") + "/Fonts");
    private static final int DEEPEST = 5;
    private static final Pattern FONT_FILE = Pattern.compile("(?i).*\\.(ttf|otf|ttc)");
    private static final Pattern ORNATE =
            Pattern.compile("(?i)serif|bold|italic|oblique|light|thin|black|mono|condensed");

    static final SystemFonts INSTALLED = new SystemFonts(FOLDERS);

    /** Plain faces first. */
    private final List<Path> files;

    /** Each font is opened once, when a search first gets as far as it. */
    private final Map<Path, CodePoints> characters = new ConcurrentHashMap<>();

    SystemFonts(List<String> folders) {
        files = folders.stream()
                .flatMap(SystemFonts::list)
                .sorted(Comparator.comparing((Path file) -> ORNATE.matcher(String.valueOf(file.getFileName()))
                                .find())
                        .thenComparing(Path::toString))
                .toList();
    }

    Optional<Path> with(int codePoint, long freeType) {
        return files.stream()
                .filter(file -> characters
                        .computeIfAbsent(file, unread -> Font.charactersOf(freeType, unread))
                        .contains(codePoint))
                .findFirst();
    }

    private static Stream<Path> list(String folder) {
        try (Stream<Path> files = Files.walk(Path.of(folder.replace("~", System.getProperty("user.home"))), DEEPEST)) {
            return files.filter(file -> FONT_FILE.matcher(file.toString()).matches()).toList().stream();
        } catch (IOException | UncheckedIOException | InvalidPathException absent) {
            return Stream.empty();
        }
    }
}
