package dev.camwall.client.replay.evidence;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The hidden files and folders that this wall is writing. Walls may share a folder, so each keeps changing the times of
 * its own. One whose time stands still was left by a wall that was killed. Any thread, unless noted.
 */
final class Drafts {
    private static final Logger LOG = LoggerFactory.getLogger(Drafts.class);
    private static final Pattern NAME =
            Pattern.compile("\\..+_\\d{4}-\\d\\d-\\d\\d_\\d\\d-\\d\\d-\\d\\d(_\\d+)?(\\.(mp4|png)(\\.json)?)?\\.part");

    private final Set<Path> own = ConcurrentHashMap.newKeySet();
    /** Those of others, with their times at the last sweep. */
    private Map<Path, FileTime> seen = Map.of();

    void add(Path draft) {
        own.add(draft);
    }

    void remove(Path draft) {
        own.remove(draft);
    }

    boolean isEmpty() {
        return own.isEmpty();
    }

    /** It waits for the disk, like the next two. */
    void touch() {
        for (Path draft : own) {
            try {
                Files.setLastModifiedTime(draft, FileTime.from(Instant.now()));
            } catch (IOException published) {
                LOG.debug("The time of {} cannot be set", draft, published);
            }
        }
    }

    /** Deletes those that have not changed since the last sweep, and returns whether any is left. One thread at a time calls. */
    boolean sweep(Path folder) {
        Map<Path, FileTime> found = new HashMap<>();
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(
                folder, path -> NAME.matcher(String.valueOf(path.getFileName())).matches() && !own.contains(path))) {
            drafts.forEach(draft -> look(draft, found));
        } catch (IOException | DirectoryIteratorException unlisted) {
            LOG.debug("{} cannot be listed", folder, unlisted);
        }
        seen = found;
        return !found.isEmpty();
    }

    private void look(Path draft, Map<Path, FileTime> found) {
        try {
            FileTime time = Files.getLastModifiedTime(draft, LinkOption.NOFOLLOW_LINKS);
            if (time.equals(seen.get(draft))) {
                delete(draft);
                LOG.info("Deleted {}, which a wall had left unfinished", draft);
            } else {
                found.put(draft, time);
            }
        } catch (IOException failed) {
            LOG.debug("{} cannot be deleted", draft, failed);
        }
    }

    /** A file, or a folder of files. A link is not followed. */
    static void delete(Path draft) throws IOException {
        if (Files.isDirectory(draft, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(draft)) {
                for (Path file : files) {
                    Files.delete(file);
                }
            }
        }
        Files.delete(draft);
    }
}
