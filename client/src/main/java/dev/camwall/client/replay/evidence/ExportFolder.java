package dev.camwall.client.replay.evidence;

import dev.camwall.client.journal.PrivateFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The folder of an export of several cameras. It has a hidden name until it is whole, and goes if it never is. */
record ExportFolder(Path path, Path draft, Drafts drafts) implements AutoCloseable {
    static final String PAGE = "index.html";
    static final String HASHES = "SHA256SUMS";

    private static final Logger LOG = LoggerFactory.getLogger(ExportFolder.class);

    /** Other walls may share the parent. Whoever creates the draft has the name. */
    static ExportFolder claim(Path parent, ZonedDateTime start, Drafts drafts) throws IOException {
        PrivateFiles.createFolder(parent);
        String stem = EvidenceFolder.stem("Export", start, StandardCharsets.US_ASCII);
        for (int copy = 1; ; copy++) {
            Path path = parent.resolve(stem + (copy == 1 ? "" : "_" + copy));
            try {
                Path draft = PrivateFiles.createNewFolder(EvidenceFolder.draftOf(path));
                if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                    drafts.add(draft);
                    return new ExportFolder(path, draft, drafts);
                }
                Files.delete(draft);
            } catch (FileAlreadyExistsException taken) {
                LOG.debug("Another export has the name {}", path);
            }
        }
    }

    /** The files are in the draft. The hashes are in the form that {@code sha256sum -c} reads. */
    Path publish(List<SavedFile> files, String page) throws IOException {
        StringBuilder hashes = new StringBuilder();
        for (SavedFile file : files) {
            hashes.append(file.sha256()).append("  ").append(file.name()).append('\n');
            hashes.append(lineOf(Sidecar.beside(file.path())));
        }
        write(HASHES, hashes + lineOf(write(PAGE, page)));
        return Files.move(draft, path);
    }

    private static String lineOf(Path file) throws IOException {
        return Sidecar.sha256(file) + "  " + file.getFileName() + "\n";
    }

    private Path write(String name, String text) throws IOException {
        Path file = Files.write(PrivateFiles.createNew(draft.resolve(name)), text.getBytes(StandardCharsets.UTF_8));
        EvidenceFolder.force(file);
        return file;
    }

    @Override
    public void close() {
        drafts.remove(draft);
        if (Files.isDirectory(draft, LinkOption.NOFOLLOW_LINKS) && !Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            try {
                Drafts.delete(draft);
            } catch (IOException failed) {
                LOG.warn("{} cannot be deleted: {}", draft, FileErrors.reason(failed));
            }
        }
    }
}
