package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.schema.WallSchema;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Gives {@code check} and the schema each YAML example of the manual, and each wall.yaml that is shipped. Nothing is
 * dialled. An example with no {@code cameras} gets one, and the variables and files that it names are made up. Another
 * product's YAML has that product's name after the fence's {@code yaml}.
 */
class ExamplesTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern EXAMPLE = Pattern.compile("(?ms)^( *)```ya?ml\\n(.*?)^ *```");
    private static final Pattern VARIABLE = Pattern.compile("(?<!\\$)\\$\\{(\\w+)}");
    private static final Pattern TEXT_FILE = Pattern.compile(
            "\\b(password_file|token_file|ca_file|certificate|key): (\"[^\"]*\"|'[^']*'|(\\$\\{[^}]*}|[^\\s,}])+)");
    /** A whole number of pictures in every format, at 1920x1080. */
    private static final long RAW_BYTES = 1920 * 1080 * 12;

    @TempDir
    static Path folder;

    @BeforeAll
    static void makeUpFiles() throws IOException {
        Files.writeString(folder.resolve("made-up.txt"), "made up");
        try (RandomAccessFile raw =
                new RandomAccessFile(folder.resolve("capture.yuv").toFile(), "rw")) {
            raw.setLength(RAW_BYTES);
        }
        Files.writeString(folder.resolve("made-up.obj"), "v 0 0 0\nv 9 0 0\nv 0 0 9\nf 1 2 3\n");
        Files.copy(ROOT.resolve("docs/map.jpg"), folder.resolve("made-up.jpg"));
    }

    static List<Named<String>> examples() throws IOException {
        List<Named<String>> examples = new ArrayList<>();
        for (Path file : filesIn("README.md", "docs", "docker", "packaging", "examples", "client/src/dist")) {
            String name = file.getFileName().toString();
            if (name.matches("wall.*\\.ya?ml") || file.getParent().endsWith("walls")) {
                examples.add(Named.of(file.toString(), Files.readString(file)));
            } else if (name.endsWith(".md")) {
                String page = Files.readString(file);
                EXAMPLE.matcher(page)
                        .results()
                        .forEach(block -> examples.add(Named.of(
                                file + ":"
                                        + (page.substring(0, block.start())
                                                        .lines()
                                                        .count()
                                                + 1),
                                block.group(2).indent(-block.group(1).length()))));
            }
        }
        return examples;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("examples")
    void example_completed_passesCheckAndTheSchema(String example) throws IOException {
        String whole = example.lines().anyMatch(line -> line.startsWith("cameras:"))
                ? example
                : example + "cameras: [{url: 'pattern:bars'}]\n";
        // A fallback keeps the braces, which YAML minds in some places.
        String filled = VARIABLE.matcher(withMadeUpFiles(whole))
                .replaceAll(variable -> "\\${EXAMPLE_$1:-" + Matcher.quoteReplacement(madeUp(variable.group(1))) + "}");

        Outcome checked = Outcome.of(
                "check", Files.writeString(folder.resolve("wall.yaml"), filled).toString());

        assertThat(checked.status()).as("%s%n%s", checked.err(), filled).isZero();
        WallSchema.assertValid(whole);
    }

    private static String withMadeUpFiles(String yaml) {
        return TEXT_FILE
                .matcher(yaml)
                .replaceAll("$1: made-up.txt")
                .replaceAll("file: \\S+\\.(gltf|glb|obj|ply)", "file: made-up.obj")
                .replaceAll("file: \\S+\\.(png|jpg)", "file: made-up.jpg");
    }

    private static String madeUp(String variable) {
        if (variable.endsWith("HASH")) {
            return "$2b$04$" + ".".repeat(53);
        }
        return variable.endsWith("URL") ? "rtsp://camera.example/live" : variable.endsWith("PORT") ? "1883" : "example";
    }

    private static List<Path> filesIn(String... places) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path place :
                Stream.of(places).map(ROOT::resolve).filter(Files::exists).toList()) {
            try (Stream<Path> inside = Files.walk(place)) {
                inside.filter(Files::isRegularFile)
                        .filter(file -> !file.toString().contains(File.separator + "target" + File.separator))
                        .sorted()
                        .forEach(files::add);
            }
        }
        return files;
    }
}
