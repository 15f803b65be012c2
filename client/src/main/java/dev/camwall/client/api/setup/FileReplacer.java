package dev.camwall.client.api.setup;

import dev.camwall.client.journal.PrivateFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.LoggerFactory;

/**
 * Gives a file new content by renaming a finished copy over it, with its mode and owner kept. A file that a rename
 * cannot replace or would take from its owner is written in place, once the disk has granted the room.
 */
final class FileReplacer {
    /** Runs at the last moment before the file changes, and throws to leave it alone. */
    interface LastCheck {
        void run() throws IOException;
    }

    private static final Path MOUNTS = Path.of("/proc/self/mountinfo");
    private static final int MAX_LINKS = 40;

    private final Path file;
    private final Path folder;
    private final boolean exists;
    private final boolean posix;

    /** Symbolic links stay, and what they lead to is replaced. */
    FileReplacer(Path named) throws IOException {
        Path target = named;
        for (int i = 0; i < MAX_LINKS && Files.isSymbolicLink(target); i++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        exists = Files.exists(target);
        file = exists ? target.toRealPath() : target;
        folder = PrivateFiles.folderOf(file);
        posix = file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    Optional<String> whyReadOnly() throws IOException {
        if (exists && !isWritable(file)) {
            return Optional.of("the file is read-only for the user that runs camwall");
        }
        Path nearest = folder;
        while (!Files.exists(nearest) && nearest.getParent() != null) {
            nearest = PrivateFiles.folderOf(nearest);
        }
        return isWritable(nearest) || isMountPoint()
                ? Optional.empty()
                : Optional.of("the file's folder is read-only for the user that runs camwall");
    }

    boolean othersCanRead() throws IOException {
        if (!exists || !posix || !permits(file, PosixFilePermission.OTHERS_READ)) {
            return false;
        }
        for (Path above = folder; above != null; above = above.getParent()) {
            if (!permits(above, PosixFilePermission.OTHERS_EXECUTE)) {
                return false;
            }
        }
        return true;
    }

    void replace(byte[] content, LastCheck check) throws IOException {
        if (isMountPoint() || !renameOver(content, check)) {
            check.run();
            overwrite(content);
        }
    }

    /** False if a copy cannot have the file's owner. */
    private boolean renameOver(byte[] content, LastCheck check) throws IOException {
        PrivateFiles.createFolder(folder);
        Path draft = folder.resolve(".camwall-" + UUID.randomUUID() + ".tmp");
        try {
            if (exists) {
                // This also takes the access lists and labels, which Java cannot set one by one.
                Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
                if (posix && !rightsOf(draft).equals(rightsOf(file))) {
                    return false;
                }
            } else {
                PrivateFiles.createNew(draft);
            }
            Files.write(draft, content, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
            check.run();
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (NoSuchFileException removed) {
            check.run();
            throw removed;
        } finally {
            Files.deleteIfExists(draft);
        }
        try (FileChannel entries = FileChannel.open(folder, StandardOpenOption.READ)) {
            entries.force(true);
        } catch (IOException unsupported) {
            // As on Windows and on some network shares. The file has been replaced all the same.
            LoggerFactory.getLogger(FileReplacer.class).debug("{} cannot be synced", folder, unsupported);
        }
        return true;
    }

    private void overwrite(byte[] content) throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.WRITE)) {
            long size = out.size();
            byte[] blankLines = new byte[(int) Math.max(0, content.length - size)];
            Arrays.fill(blankLines, (byte) '\n');
            try {
                write(out, blankLines, size);
            } catch (IOException noRoom) {
                out.truncate(size);
                throw noRoom;
            }
            write(out, content, 0);
            out.truncate(content.length).force(true);
        }
    }

    private static void write(FileChannel out, byte[] bytes, long position) throws IOException {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        while (rest.hasRemaining()) {
            out.write(rest, position + rest.position());
        }
        out.force(true);
    }

    /** As a single file that is given to a container is. */
    private boolean isMountPoint() throws IOException {
        if (!exists || !Files.isReadable(MOUNTS)) {
            return false;
        }
        String escaped = file.toString().replace("\\", "\\134").replace(" ", "\\040");
        return new String(Files.readAllBytes(MOUNTS), StandardCharsets.UTF_8)
                .lines()
                .anyMatch(mount -> mount.split(" ", 6)[4].equals(escaped));
    }

    /** Root may write anything, but a mode that lets nobody write is meant for root too. */
    private boolean isWritable(Path path) throws IOException {
        return Files.isWritable(path)
                && (!posix
                        || permits(path, PosixFilePermission.OWNER_WRITE)
                        || permits(path, PosixFilePermission.GROUP_WRITE));
    }

    private static boolean permits(Path path, PosixFilePermission permission) throws IOException {
        return Files.getPosixFilePermissions(path).contains(permission);
    }

    private static Map<String, Object> rightsOf(Path path) throws IOException {
        return Files.readAttributes(path, "posix:owner,group,permissions");
    }
}
