package dev.camwall.client.app;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The program's version and commit, from its jar. */
public final class Version {
    public static final String NUMBER =
            Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");

    private Version() {}

    /** As in {@code 0.1.0 (commit 8706019)}. */
    public static String withCommit() {
        try (InputStream file = Version.class.getResourceAsStream("commit.txt")) {
            return withCommit(file == null ? "" : new String(file.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** The build fills in the file's first line, and {@code git archive} its second. Neither need have happened. */
    static String withCommit(String file) {
        String commit = file.lines()
                .filter(line -> line.matches("[0-9a-f]{7,}(-dirty)?"))
                .findFirst()
                .orElse("unknown");
        return NUMBER + " (commit " + commit + ")";
    }
}
