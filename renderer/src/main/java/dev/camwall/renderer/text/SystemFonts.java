package dev.camwall.renderer.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.freetype.FreeType;

/**
 * Finds an installed font for a character that the bundled ones lack. Reading them all may take many seconds, so a thread
 * of its own does that, once. Any thread.
 */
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

    static final SystemFonts INSTALLED = new SystemFonts(FOLDERS, task -> {
        Thread thread = new Thread(task, "camwall-fonts");
        thread.setDaemon(true);
        thread.start();
    });

    private record Installed(Path file, CodePoints characters) {}

    private final List<String> folders;
    private final Executor reader;

    /** Plain faces first. */
    private @Nullable CompletableFuture<List<Installed>> fonts;

    SystemFonts(List<String> folders, Executor reader) {
        this.folders = folders;
        this.reader = reader;
    }

    /** The first question has the fonts read. */
    boolean isReady() {
        return fonts().isDone();
    }

    void awaitReady() {
        fonts().join();
    }

    /** It waits until they are ready. */
    Optional<Path> with(int codePoint) {
        return fonts().join().stream()
                .filter(font -> font.characters.contains(codePoint))
                .map(Installed::file)
                .findFirst();
    }

    private synchronized CompletableFuture<List<Installed>> fonts() {
        if (fonts == null) {
            fonts = CompletableFuture.supplyAsync(this::read, reader);
        }
        return fonts;
    }

    private List<Installed> read() {
        long freeType = Font.openLibrary();
        try {
            return folders.stream()
                    .flatMap(SystemFonts::list)
                    .sorted(Comparator.comparing((Path file) -> ORNATE.matcher(String.valueOf(file.getFileName()))
                                    .find())
                            .thenComparing(Path::toString))
                    .map(file -> new Installed(file, Font.charactersOf(freeType, file)))
                    .toList();
        } finally {
            FreeType.FT_Done_FreeType(freeType);
        }
    }

    private static Stream<Path> list(String folder) {
        try (Stream<Path> files = Files.walk(Path.of(folder.replace("~", System.getProperty("user.home"))), DEEPEST)) {
            return files
                    .filter(file -> FONT_FILE.matcher(file.toString()).matches() && Files.isRegularFile(file))
                    .toList()
                    .stream();
        } catch (IOException | UncheckedIOException | InvalidPathException absent) {
            return Stream.empty();
        }
    }
}
