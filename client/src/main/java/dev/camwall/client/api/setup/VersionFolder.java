package dev.camwall.client.api.setup;

import dev.camwall.client.api.Json;
import dev.camwall.client.api.setup.WallFileStore.Version;
import dev.camwall.client.journal.PrivateFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Earlier versions of the wall's file, which only this user can read. {@code 7.yaml} is a plain copy, and {@code 7.json}
 * says who replaced it. Its store's lock guards it.
 */
final class VersionFolder {
    static final int MAX_VERSIONS = 20;

    private static final Logger LOG = LoggerFactory.getLogger(VersionFolder.class);
    private static final Pattern COPY = Pattern.compile("([1-9]\\d{0,14})\\.yaml");

    private final Path folder;
    private final InstantSource clock;

    VersionFolder(Path folder, InstantSource clock) {
        this.folder = folder;
        this.clock = clock;
    }

    /** Gives its ID. */
    String add(byte[] content, String by, String change) throws IOException {
        PrivateFiles.createFolder(folder);
        String id =
                String.valueOf(ids().stream().findFirst().map(Long::parseLong).orElse(0L) + 1);
        try {
            Files.write(PrivateFiles.create(copy(id)), content, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.write(
                    PrivateFiles.create(label(id)),
                    Json.write(new Version(id, clock.instant(), by, change)).getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            discard(id);
            throw failure;
        }
        return id;
    }

    List<Version> list() throws IOException {
        List<Version> versions = new ArrayList<>();
        for (String id : ids()) {
            versions.add(describe(id));
        }
        return versions;
    }

    Optional<byte[]> read(String id) throws IOException {
        return ids().contains(id) ? Optional.of(Files.readAllBytes(copy(id))) : Optional.empty();
    }

    void discardOldest() {
        try {
            ids().stream().skip(MAX_VERSIONS).forEach(this::discard);
        } catch (IOException failure) {
            LOG.warn("Old versions of the file cannot be deleted: {}", failure.toString());
        }
    }

    void discard(String id) {
        try {
            Files.deleteIfExists(label(id));
            Files.deleteIfExists(copy(id));
        } catch (IOException failure) {
            LOG.warn("A version of the file cannot be deleted: {}", failure.toString());
        }
    }

    /** A copy whose label a power cut has taken is still worth bringing back. */
    private Version describe(String id) throws IOException {
        try {
            return Json.read(Json.parse(Files.readAllBytes(label(id))).orElseGet(Json::object), Version.class);
        } catch (IOException | IllegalArgumentException damaged) {
            return new Version(id, Files.getLastModifiedTime(copy(id)).toInstant(), "", "");
        }
    }

    /** Newest first. */
    private List<String> ids() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> COPY.matcher(file.getFileName().toString()))
                    .filter(Matcher::matches)
                    .map(name -> name.group(1))
                    .sorted(Comparator.<String>comparingLong(Long::parseLong).reversed())
                    .toList();
        }
    }

    private Path copy(String id) {
        return folder.resolve(id + ".yaml");
    }

    private Path label(String id) {
        return folder.resolve(id + ".json");
    }
}
