package dev.camwall.client.replay.evidence;

import dev.camwall.client.journal.PrivateFiles;
import dev.camwall.config.yaml.Names;
import dev.camwall.media.base.FileNames;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Adds files to a folder, which other walls may share. A file appears whole or not at all, and replaces none. What is
 * made here is the user's alone from its creation.
 */
record EvidenceFolder(Path path) {
    /** Fills a file that exists and is empty. */
    interface Content {
        void writeTo(Path file) throws IOException;
    }

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd_HH-mm-ss", Locale.ROOT);

    /** At four bytes each, the whole name stays under 255. */
    private static final int MOST_CHARACTERS = 48;

    Path add(Sidecar sidecar, String extension, Content content) throws IOException {
        return add(sidecar, extension, content, () -> sidecar);
    }

    /** For content whose end is known only once it is {@code written}. */
    Path add(Sidecar sidecar, String extension, Content content, Supplier<Sidecar> written) throws IOException {
        PrivateFiles.createFolder(path);
        String stem = stem(sidecar.camera(), sidecar.start(), FileNames.ENCODING);
        for (int copy = 1; ; copy++) {
            Path file = path.resolve(stem + (copy == 1 ? "" : "_" + copy) + extension);
            if (claim(file)) {
                fill(file, written, content);
                return file;
            }
        }
    }

    /**
     * A name that every file system and shell takes. With the time and no dot, it is none that Windows reserves, such as
     * NUL or COM1.x. {@code system} is ASCII for a program that embeds a wall and has no locale.
     */
    static String stem(String camera, ZonedDateTime time, Charset system) {
        String name = Names.cut(camera, MOST_CHARACTERS)
                .codePoints()
                .mapToObj(Character::toString)
                .map(each -> system.newEncoder().canEncode(each) ? each : "_")
                .collect(Collectors.joining())
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "_")
                .replaceAll("^_|_$", "");
        return (name.isEmpty() ? "camera" : name) + "_" + TIME.format(time);
    }

    /** Whoever creates the draft has the name. */
    private static boolean claim(Path file) throws IOException {
        try {
            PrivateFiles.createNew(draftOf(file));
        } catch (FileAlreadyExistsException taken) {
            return false;
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) || Files.exists(sidecarOf(file), LinkOption.NOFOLLOW_LINKS)) {
            Files.delete(draftOf(file));
            return false;
        }
        return true;
    }

    private static void fill(Path file, Supplier<Sidecar> sidecar, Content content) throws IOException {
        Path notes = sidecarOf(file);
        try {
            content.writeTo(draftOf(file));
            Files.deleteIfExists(draftOf(notes));
            PrivateFiles.createNew(draftOf(notes));
            sidecar.get().write(draftOf(notes), file.getFileName().toString(), draftOf(file));
            publish(notes);
            publish(file);
        } catch (IOException | RuntimeException failed) {
            for (Path part : List.of(draftOf(notes), notes, draftOf(file))) {
                Files.deleteIfExists(part);
            }
            throw failed;
        }
    }

    private static void publish(Path file) throws IOException {
        try (FileChannel draft = FileChannel.open(draftOf(file), StandardOpenOption.WRITE)) {
            draft.force(true);
        }
        Files.move(draftOf(file), file);
    }

    private static Path draftOf(Path file) {
        return file.resolveSibling("." + file.getFileName() + ".part");
    }

    private static Path sidecarOf(Path file) {
        return file.resolveSibling(file.getFileName() + ".json");
    }
}
