package dev.camwall.client.replay.evidence;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.util.Objects;

/** File errors in words. Java gives the commonest ones nothing but their path. */
public final class FileErrors {
    private FileErrors() {}

    public static String reason(Exception failed) {
        if (failed instanceof AccessDeniedException) {
            return "Permission denied";
        }
        if (failed instanceof FileAlreadyExistsException) {
            return "a file is in the folder's place";
        }
        return failed instanceof FileSystemException system
                ? Objects.requireNonNullElse(system.getReason(), "the folder cannot be made")
                : String.valueOf(failed.getMessage());
    }
}
