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
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Adds files to a folder, which other walls may share. A file appears whole or not at all, and replaces none. What is
 * made here is the user's alone from its creation.
 */
record EvidenceFolder(Path path, Drafts drafts) {
    /** A name that is taken, with an empty file under a hidden one. Closing it deletes what has not been published. */
    static final class Draft implements AutoCloseable {
        private final Path file;
        private final Drafts drafts;
        private boolean published;

        private Draft(Path file, Drafts drafts) {
            this.file = file;
            this.drafts = drafts;
            drafts.add(draftOf(file));
        }

        Path path() {
            return draftOf(file);
        }

        SavedFile publish(Sidecar sidecar) throws IOException {
            Path notes = Sidecar.beside(file);
            String sha256 = Sidecar.sha256(path());
            Files.deleteIfExists(draftOf(notes));
            sidecar.write(PrivateFiles.createNew(draftOf(notes)), String.valueOf(file.getFileName()), sha256);
            force(draftOf(notes));
            force(path());
            Files.move(draftOf(notes), notes);
            Files.move(path(), file);
            published = true;
            return new SavedFile(file, sidecar, sha256);
        }

        @Override
        public void close() {
            drafts.remove(path());
            if (published) {
                return;
            }
            Path notes = Sidecar.beside(file);
            try {
                for (Path part : List.of(draftOf(notes), notes, path())) {
                    Files.deleteIfExists(part);
                }
            } catch (IOException failed) {
                LOG.warn("{} cannot be deleted: {}", path(), FileErrors.reason(failed));
            }
        }
    }

    private static final Logger LOG = LoggerFactory.getLogger(EvidenceFolder.class);
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd_HH-mm-ss", Locale.ROOT);

    /** At four bytes each, the whole name stays under 255. */
    private static final int MOST_CHARACTERS = 48;

    /** The caller closes it. */
    Draft claim(String camera, ZonedDateTime time, String extension) throws IOException {
        PrivateFiles.createFolder(path);
        String stem = stem(camera, time, FileNames.ENCODING);
        for (int copy = 1; ; copy++) {
            Path file = path.resolve(stem + (copy == 1 ? "" : "_" + copy) + extension);
            if (claim(file)) {
                return new Draft(file, drafts);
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
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                || Files.exists(Sidecar.beside(file), LinkOption.NOFOLLOW_LINKS)) {
            Files.delete(draftOf(file));
            return false;
        }
        return true;
    }

    static void force(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    static Path draftOf(Path file) {
        return file.resolveSibling("." + file.getFileName() + ".part");
    }
}
