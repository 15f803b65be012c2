package dev.camwall.renderer.site.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.TimeUnit;

/** How a file looked at one moment. A missing one has -1 bytes. Both methods ask the disk, so they may block. */
public record Stamp(Path file, long bytes, long changedNanos) {
    public static Stamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(
                    file, attributes.size(), attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS));
        } catch (IOException unreadable) {
            return new Stamp(file, -1, 0);
        }
    }

    public boolean isOutdated() {
        return !equals(of(file));
    }
}
