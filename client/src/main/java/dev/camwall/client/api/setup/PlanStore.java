package dev.camwall.client.api.setup;

import dev.camwall.client.api.access.Secrets;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.edit.Plans;
import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.process.ReaderProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The floor plans that were uploaded, in a folder beside the wall's file. A plan's ID is its file's name, which is made
 * from its content, so no request names a path and no upload replaces another. Any thread may call, and waits for the
 * disk.
 */
public final class PlanStore implements Plans {
    static final int MAX_BYTES = 16 << 20;
    static final int MAX_PLANS = 100;

    private static final String FOLDER = "plans";
    private static final int HASH_BYTES = 8;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{" + 2 * HASH_BYTES + "}\\.(png|jpg)");
    private static final byte[] PNG = HexFormat.of().parseHex("89504e470d0a1a0a");
    private static final byte[] JPEG = HexFormat.of().parseHex("ffd8ff");

    private final Path folder;

    /** Neither the file nor the folder need exist yet. */
    public PlanStore(Path wallFile) {
        folder = wallFile.toAbsolutePath().resolveSibling(FOLDER);
    }

    /** What a floor's {@code file} says for this upload. Empty if there is none such. */
    @Override
    public Optional<String> fileOf(String id) {
        return pathOf(id).map(found -> FOLDER + "/" + id);
    }

    /** The upload that a floor's {@code file}, as it is written, names. Empty for a file that was put there by hand. */
    @Override
    public Optional<String> idOf(String file) {
        return Optional.of(file)
                .filter(written -> written.startsWith(FOLDER + "/"))
                .map(written -> written.substring(FOLDER.length() + 1))
                .filter(ID.asMatchPredicate());
    }

    Optional<Path> pathOf(String id) {
        return Optional.of(id)
                .filter(ID.asMatchPredicate())
                .map(folder::resolve)
                .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS));
    }

    /** Keeps a picture that the wall can draw, and gives its ID. Throws a {@link Refusal} for any other. */
    synchronized String add(byte[] picture) {
        String id = HexFormat.of().formatHex(Secrets.sha256(picture), 0, HASH_BYTES) + "."
                + endingOf(picture)
                        .orElseThrow(() -> Refusal.malformed(
                                "a plan must be a PNG or JPEG picture; export a PDF or CAD plan as a PNG"));
        if (pathOf(id).isPresent()) {
            return id;
        }
        Path draft = folder.resolve(".upload-" + UUID.randomUUID() + "-" + id);
        try {
            Files.createDirectories(folder);
            requireRoom();
            try {
                Files.write(draft, picture, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
                // The wall's own reader judges it, in a process that a damaged picture may crash.
                new ReaderProcess()
                        .read(new GroundFile(draft, 1, 1, GroundFile.Up.AUTO), progress -> {}, companion -> {})
                        .close();
                Files.move(draft, folder.resolve(id));
            } finally {
                Files.deleteIfExists(draft);
            }
            return id;
        } catch (BadFileException unfit) {
            throw Refusal.malformed("the plan cannot be used: " + unfit.why());
        } catch (IOException failure) {
            throw Refusal.impossible("the plan cannot be saved in the folder '" + FOLDER + "' beside the wall's file: "
                    + DiskFailures.why(failure));
        }
    }

    /** None is deleted here, as an earlier version of the file or another wall may still name it. */
    private void requireRoom() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            long plans = files.map(file -> file.getFileName().toString())
                    .filter(ID.asMatchPredicate())
                    .count();
            if (plans >= MAX_PLANS) {
                throw Refusal.impossible("the folder '" + FOLDER + "' beside the wall's file holds " + MAX_PLANS
                        + " plans, which is the limit; delete those that no floor uses");
            }
        }
    }

    /** By the content, whatever a name or a header says. */
    static Optional<String> endingOf(byte[] picture) {
        return startsWith(picture, PNG)
                ? Optional.of("png")
                : startsWith(picture, JPEG) ? Optional.of("jpg") : Optional.empty();
    }

    private static boolean startsWith(byte[] bytes, byte[] start) {
        return bytes.length >= start.length && Arrays.equals(bytes, 0, start.length, start, 0, start.length);
    }
}
