package dev.camwall.client.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The lists of names that users rely on: one to a line, with comments after a # at the start of a line. */
public final class Pinned {
    public static final Path FOLDER = Path.of("src", "test", "resources", "compat");

    private Pinned() {}

    /** Also writes what was found to {@code target/compat}, from where new lines can be copied. */
    public static void assertListed(String list, Collection<String> found) throws IOException {
        Set<String> present = new TreeSet<>(found);
        Files.write(Files.createDirectories(Path.of("target", "compat")).resolve(list), present);
        Path file = FOLDER.resolve(list);
        List<String> pinned = Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
        assertThat(pinned).as("%s", file).isNotEmpty();
        assertAll(
                () -> assertThat(pinned.stream().filter(name -> !present.contains(name)))
                        .as("Users rely on these names in %s, and they are gone. Bring them back", file)
                        .isEmpty(),
                () -> assertThat(present.stream().filter(name -> !pinned.contains(name)))
                        .as("These names are new. Add them to %s if they are to last for ever", file)
                        .isEmpty());
    }
}
