package dev.camwall.client.api.setup;

import dev.camwall.client.command.Refusal;
import dev.camwall.config.yaml.Document;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads and replaces the wall's file, and keeps what it replaces. Any thread may call, and waits for the disk. What the
 * disk refuses is thrown as a {@link Refusal} that names the cause.
 */
public final class WallFileStore {
    /**
     * The file as it is now. A missing one has no text.
     *
     * @param text with its own line breaks, and without a BOM
     * @param readOnly why it cannot be saved, or null if it can
     */
    public record Content(
            String text, String revision, @Nullable String readOnly) {}

    /**
     * A save that was made.
     *
     * @param warning what the one who saved should know, or null
     */
    public record Saved(String revision, @Nullable String warning) {}

    /** The file as it was just before {@code by} saved {@code change}. */
    public record Version(String id, Instant saved, String by, String change) {}

    /** The file is no longer the one that the change was made to. */
    public static final class FileChanged extends RuntimeException {
        private static final long serialVersionUID = 1;

        public FileChanged() {
            super("the file has changed meanwhile, so nothing was saved; load it again", null, false, false);
        }
    }

    private static final Logger LOG = LoggerFactory.getLogger(WallFileStore.class);
    private static final String BOM = "\uFEFF";
    private static final Pattern SECRET = Pattern.compile(
            "\\b(password|password_hash|token)['\"]?: ++(?!['\"]?\\$\\{|\\*)[^\\r\\n,}]++|://[^\\s/:@]*+:(?!\\$\\{)[^\\s/@]++@");

    private final Path file;
    private final VersionFolder versions;
    private String lastSaved = "";
    private boolean claimed;

    /** Neither the file nor the folder need exist yet. */
    public WallFileStore(Path file, Path versionFolder, InstantSource clock) {
        this.file = file.toAbsolutePath();
        versions = new VersionFolder(versionFolder, clock);
    }

    public Path file() {
        return file;
    }

    public synchronized Content read() {
        try {
            byte[] bytes = bytes();
            return new Content(
                    textOf(bytes),
                    revisionOf(bytes),
                    new FileReplacer(file).whyReadOnly().orElse(null));
        } catch (IOException failure) {
            throw Refusal.impossible("the file cannot be read: " + DiskFailures.why(failure));
        }
    }

    /**
     * Writes the text in the file's own encoding.
     *
     * @param by who saves it, and {@code change} what they did, for the list of versions
     * @throws FileChanged if the file is not at that revision
     */
    public synchronized Saved replace(String expectedRevision, String newText, String by, String change) {
        try {
            byte[] before = bytes();
            if (!revisionOf(before).equals(expectedRevision)) {
                throw new FileChanged();
            }
            byte[] after = markedEncoding(before)
                    .map(encoding -> (BOM + newText).getBytes(encoding))
                    .orElseGet(() -> newText.getBytes(StandardCharsets.UTF_8));
            return Arrays.equals(before, after) ? new Saved(expectedRevision, null) : write(before, after, by, change);
        } catch (IOException failure) {
            throw Refusal.impossible("the file cannot be saved: " + DiskFailures.why(failure));
        }
    }

    /** Whether the file is what this store last wrote, and so is surely not half-written. */
    public synchronized boolean isAsLastSaved() {
        try {
            return revisionOf(bytes()).equals(lastSaved);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Whether a change that has just been read is this store's last save. It says so once for each save. */
    public synchronized boolean claimSave() {
        boolean own = !claimed && isAsLastSaved();
        claimed = true;
        return own;
    }

    /** The last ones, newest first. */
    public synchronized List<Version> versions() {
        try {
            return versions.list();
        } catch (IOException failure) {
            throw Refusal.impossible("the earlier versions cannot be read: " + DiskFailures.why(failure));
        }
    }

    /** Its text, as {@link #read} gave it. */
    public synchronized Optional<String> version(String id) {
        try {
            return versions.read(id).map(WallFileStore::textOf);
        } catch (IOException failure) {
            throw Refusal.impossible("that version cannot be read: " + DiskFailures.why(failure));
        }
    }

    private Saved write(byte[] before, byte[] after, String by, String change) throws IOException {
        FileReplacer replacer = new FileReplacer(file);
        replacer.whyReadOnly().ifPresent(why -> {
            throw Refusal.impossible(why);
        });
        List<String> warnings = new ArrayList<>();
        if (!secretsOf(before).containsAll(secretsOf(after)) && replacer.othersCanRead()) {
            warnings.add("Every user of this computer can read the password or token that was saved."
                    + " Restrict the file, for example with chmod 600.");
        }
        Optional<String> kept = Optional.empty();
        try {
            kept = before.length == 0 ? kept : Optional.of(versions.add(before, by, change));
        } catch (IOException failure) {
            LOG.warn("The file's earlier version cannot be kept: {}", failure.toString());
            warnings.add("The earlier version could not be kept: " + DiskFailures.why(failure) + ".");
        }
        try {
            replacer.replace(after, () -> {
                if (!Arrays.equals(before, bytes())) {
                    throw new FileChanged();
                }
            });
        } catch (IOException | FileChanged failure) {
            // If a write in place broke off, this version is the only whole copy.
            if (failure instanceof FileChanged || Arrays.equals(before, bytes())) {
                kept.ifPresent(versions::discard);
            }
            throw failure;
        }
        versions.discardOldest();
        lastSaved = revisionOf(after);
        claimed = false;
        return new Saved(lastSaved, warnings.isEmpty() ? null : String.join(" ", warnings));
    }

    private byte[] bytes() throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("it is no ordinary file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(Document.MAX_KIBIBYTES * 1024 + 1);
        } catch (NoSuchFileException missing) {
            return new byte[0];
        }
    }

    private static String revisionOf(byte[] bytes) {
        return UUID.nameUUIDFromBytes(bytes).toString().replace("-", "").substring(0, 16);
    }

    private static String textOf(byte[] bytes) {
        try {
            // It refuses what the loader would, so the lenient decoding below loses nothing.
            TextFile.tidy(bytes, Document.MAX_KIBIBYTES);
        } catch (Mistake unfit) {
            throw Refusal.impossible(String.valueOf(unfit.getMessage()));
        }
        return markedEncoding(bytes)
                .map(encoding -> new String(bytes, encoding).replaceFirst("^" + BOM, ""))
                .orElseGet(() -> new String(bytes, StandardCharsets.UTF_8));
    }

    /** The one that a BOM names. */
    private static Optional<Charset> markedEncoding(byte[] bytes) {
        return Stream.of("UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE")
                .map(Charset::forName)
                .filter(encoding -> {
                    byte[] mark = BOM.getBytes(encoding);
                    return Arrays.equals(mark, Arrays.copyOf(bytes, Math.min(bytes.length, mark.length)));
                })
                .findFirst();
    }

    private static Set<String> secretsOf(byte[] bytes) {
        return SECRET.matcher(textOf(bytes)).results().map(MatchResult::group).collect(Collectors.toSet());
    }
}
