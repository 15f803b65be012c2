package dev.camwall.client.journal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import org.slf4j.LoggerFactory;

/** Files that only the user can read. On Windows they take their folder's rights. */
public final class PrivateFiles {
    private static final String FILE_MODE = "rw-------";
    private static final String FOLDER_MODE = "rwx------";

    private PrivateFiles() {}

    public static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    }

    public static Path beside(Path file, String ending) {
        return file.resolveSibling(file.getFileName() + ending);
    }

    /** A folder that is there already keeps its mode. */
    public static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, mode(folder, FOLDER_MODE));
        }
    }

    /** It must not exist. */
    public static Path createNewFolder(Path folder) throws IOException {
        return Files.createDirectory(folder, mode(folder, FOLDER_MODE));
    }

    /** With its mode from the start, since whoever has opened a file can go on reading it. It must not exist. */
    public static Path createNew(Path file) throws IOException {
        return Files.createFile(file, mode(file, FILE_MODE));
    }

    /** One that is there already keeps its content. SQLite gives its log and its shared memory the database's mode. */
    public static Path create(Path file) throws IOException {
        return Files.exists(file) ? restrict(file) : createNew(file);
    }

    public static Path restrict(Path file) {
        try {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(FILE_MODE));
        } catch (IOException | UnsupportedOperationException noModes) {
            // As on FAT, or in a volume that another user owns. The file is worth more than its mode.
            LoggerFactory.getLogger(PrivateFiles.class).debug("The mode of {} cannot be set", file, noModes);
        }
        return file;
    }

    private static FileAttribute<?>[] mode(Path file, String mode) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }
}
