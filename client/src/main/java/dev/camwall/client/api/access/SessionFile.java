package dev.camwall.client.api.access;

import dev.camwall.client.api.Json;
import dev.camwall.client.api.access.Sessions.Session;
import dev.camwall.client.journal.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the sessions over a restart, so that a phone that shows alarms goes on showing them. */
final class SessionFile {
    private static final Logger LOG = LoggerFactory.getLogger(SessionFile.class);

    private final Path file;
    private final Executor writer;
    private final AtomicReference<@Nullable List<Session>> unwritten = new AtomicReference<>();

    SessionFile(Path file, Executor writer) {
        this.file = file;
        this.writer = writer;
    }

    List<Session> read() {
        try {
            return Files.exists(file)
                    ? List.of(Json.read(
                            Json.parse(Files.readAllBytes(file)).orElseThrow(() -> new IOException("it is damaged")),
                            Session[].class))
                    : List.of();
        } catch (IOException | IllegalArgumentException unreadable) {
            LOG.warn("Everybody has to sign in again, as {} cannot be read", file);
            return List.of();
        }
    }

    /** Any thread. */
    void writeSoon(List<Session> sessions) {
        if (unwritten.getAndSet(sessions) == null) {
            writer.execute(this::flush);
        }
    }

    synchronized void flush() {
        List<Session> sessions = unwritten.getAndSet(null);
        if (sessions == null) {
            return;
        }
        Path draft = PrivateFiles.beside(file, ".new");
        try {
            // If the rest fails, no file is better than one that would bring back a session that has ended.
            Files.deleteIfExists(file);
            if (!sessions.isEmpty()) {
                PrivateFiles.createFolder(PrivateFiles.folderOf(file));
                Files.writeString(PrivateFiles.create(draft), Json.write(sessions));
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException failure) {
            LOG.warn("Sign-ins will not outlast a restart, as {} cannot be written: {}", file, failure.toString());
        }
    }
}
