package dev.camwall.client.replay.evidence;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Tells whether a folder could take the next clips, and writes nothing. It waits for the disk. */
public final class FolderCheck {
    private static final long GIBIBYTE = 1L << 30;

    public enum Condition {
        WELL,
        UNWRITABLE,
        NEARLY_FULL
    }

    private FolderCheck() {}

    /** Empty if all is well. */
    static String problem(Path folder) {
        return problem(folder, 1);
    }

    static String problem(Path folder, long leastGibibytes) {
        return switch (conditionOf(folder, leastGibibytes)) {
            case WELL -> "";
            case UNWRITABLE -> "Alarm clips cannot be saved: " + folder + " cannot be written";
            case NEARLY_FULL ->
                "Alarm clips may soon be lost: less than " + leastGibibytes + " GiB is free for " + folder;
        };
    }

    public static Condition conditionOf(Path folder, long leastGibibytes) {
        // The folder is made with its first file, so until then the nearest one above it decides.
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            return Condition.UNWRITABLE;
        }
        // Unlike a FileStore, this needs no table of mounts, which a chroot lacks. Some network disks give no sizes.
        File disk = existing.toFile();
        return disk.getTotalSpace() > 0 && disk.getUsableSpace() < leastGibibytes * GIBIBYTE
                ? Condition.NEARLY_FULL
                : Condition.WELL;
    }
}
