package dev.camwall.client.api.setup;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.util.Objects;

/** Words for what the disk refused. */
final class DiskFailures {
    private DiskFailures() {}

    /** Without the path that the exception's message has. */
    static String why(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "there is no permission for that";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "something else has that name";
        }
        return Objects.requireNonNullElse(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage(),
                "the disk refused it");
    }
}
