package dev.camwall.client.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LogFileTest {
    private final List<String> troubles = new ArrayList<>();

    @TempDir
    Path folder;

    private LogFile open(Path file) {
        return new LogFile(file.toFile(), troubles::add);
    }

    @Test
    void write_toAnEarlierRunsFile_addsTheSameBytes() throws IOException {
        Path file = Files.writeString(folder.resolve("wall %g {0}.log"), "before\n");

        open(file).write("Hof Süd 📷 %n ${HOME}\n".getBytes(UTF_8));

        assertThat(file).usingCharset(UTF_8).hasContent("before\nHof Süd 📷 %n ${HOME}\n");
        assertThat(troubles).isEmpty();
    }

    @Test
    void write_pastTheBound_keepsTheNewestLinesInFourFiles() throws IOException {
        LogFile log = open(folder.resolve("wall.log"));
        for (int line = 0; line < 3100; line++) {
            log.write((line + " " + "é".repeat(4000) + "\n").getBytes(UTF_8));
        }

        List<String> oldestFirst = List.of("wall.log.3", "wall.log.2", "wall.log.1", "wall.log");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(oldestFirst);
        List<Integer> kept = new ArrayList<>();
        for (String name : oldestFirst) {
            assertThat(Files.size(folder.resolve(name))).isLessThan((20 << 20) / 4);
            Files.readAllLines(folder.resolve(name)).forEach(line -> kept.add(Integer.valueOf(line.split(" ")[0])));
        }
        assertThat(kept).isEqualTo(IntStream.range(625, 3100).boxed().toList());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void write_onAFullDisk_saysSoOnceAndResumes() throws IOException {
        Path file = Files.createSymbolicLink(folder.resolve("wall.log"), Path.of("/dev/full"));
        LogFile log = open(file);

        log.write("lost\n".getBytes(UTF_8));
        log.write("lost too\n".getBytes(UTF_8));
        Files.delete(file);
        log.write("kept\n".getBytes(UTF_8));

        assertThat(troubles).singleElement().asString().contains("No space left");
        assertThat(file).hasContent("kept\n");
    }

    @Test
    void write_toAFileThatCannotBeOpened_namesItAtEachNewFailure() throws IOException {
        Path file = folder.resolve("wall.log");
        LogFile log = open(file);

        for (int round = 0; round < 2; round++) {
            Files.createDirectory(file);
            log.write('a');
            Files.delete(file);
            log.write('b');
            Files.delete(file);
        }

        assertThat(troubles).hasSize(2).allMatch(cause -> cause.contains(file.toString()));
    }

    @Test
    void write_toAFullFileThatCannotBeRotated_letsItGrowNoFurther() throws IOException {
        Path file = Files.write(folder.resolve("wall.log"), new byte[(int) LogFile.MAX_BYTES]);
        Files.createFile(folder.resolve("wall.log.2"));
        Files.createDirectories(folder.resolve("wall.log.3/in the way"));

        open(file).write('a');

        assertThat(file).hasSize(LogFile.MAX_BYTES);
        assertThat(troubles).containsExactly("it is full, and cannot be renamed");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void write_toOldRotatedAndNewFiles_leavesThemToTheUserAlone() throws IOException {
        for (String name : List.of("wall.log", "wall.log.1", "wall.log.3")) {
            Files.setPosixFilePermissions(
                    Files.writeString(folder.resolve(name), "old"), PosixFilePermissions.fromString("rw-r--r--"));
        }
        LogFile log = open(folder.resolve("wall.log"));

        log.write(new byte[(int) LogFile.MAX_BYTES]);
        assertPrivate("wall.log", "wall.log.1", "wall.log.3");
        log.write('a');
        assertPrivate("wall.log", "wall.log.1", "wall.log.2");
    }

    private void assertPrivate(String... names) throws IOException {
        for (String name : names) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(name))))
                    .as(name)
                    .isEqualTo("rw-------");
        }
    }
}
