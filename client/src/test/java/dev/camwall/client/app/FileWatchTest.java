package dev.camwall.client.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.TestClock;
import dev.camwall.client.journal.Troubles;
import dev.camwall.media.base.NanoClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatchTest {
    @Test
    void tellOnceSettled_waitsFiveSecondsFromTheLastChange(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("wall.yaml"), "a");
        TestClock clock = new TestClock();
        List<Long> told = new ArrayList<>();
        try (FileWatch watch = new FileWatch(file, new Troubles(clock), clock, () -> told.add(clock.nanos()))) {
            watch.poll();
            watch.poll();
            watch.tellOnceSettled();
            clock.pass(Duration.ofMillis(4999));
            watch.poll();
            assertThat(told).hasSize(1);
            clock.pass(Duration.ofMillis(1));
            watch.poll();
            watch.poll();
            assertThat(told).hasSize(2);
            assertThat(watch.isSettled()).isTrue();

            Files.writeString(file, "ab");
            assertThat(watch.isSettled()).as("before any poll has seen it").isFalse();
        }
    }

    @Test
    void settleIf_whole_countsUntilTheNextChange(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("wall.yaml"), "a");
        TestClock clock = new TestClock();
        List<Long> told = new ArrayList<>();
        try (FileWatch watch = new FileWatch(file, new Troubles(clock), clock, () -> told.add(clock.nanos()))) {
            watch.settleIf(() -> false);
            assertThat(watch.isSettled()).isFalse();
            watch.settleIf(() -> true);
            assertThat(watch.isSettled()).isTrue();
            watch.poll();
            watch.poll();
            assertThat(told).isEmpty();

            Files.writeString(file, "ab");
            watch.poll();
            watch.poll();
            assertThat(watch.isSettled()).isFalse();
            assertThat(told).hasSize(1);
        }
    }

    @Test
    void poll_fileNamedOnlyLater_isWatchedFromThenOn(@TempDir Path folder) throws IOException {
        Path texture = folder.resolve("tiles.png");
        List<Path> named = new ArrayList<>();
        List<Boolean> there = new ArrayList<>();
        try (FileWatch watch = new FileWatch(
                folder.resolve("wall.yaml"),
                new Troubles(NanoClock.SYSTEM),
                NanoClock.SYSTEM,
                () -> there.add(Files.exists(texture)))) {
            watch.watchAlso(named::stream);
            named.add(texture);
            watch.poll();
            watch.poll();
            Files.createFile(texture);
            watch.poll();
            watch.poll();
        }
        assertThat(there).containsExactly(false, true);
    }

    @Test
    void poll_fileStillBeingWritten_tellsOnceItHasSettled(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("wall.yaml");
        List<Long> sizes = new ArrayList<>();
        try (FileWatch watch = new FileWatch(
                file,
                new Troubles(NanoClock.SYSTEM),
                NanoClock.SYSTEM,
                () -> sizes.add(file.toFile().length()))) {
            for (String text : List.of("", "ca", "cameras:")) {
                Files.writeString(file, text);
                watch.poll();
            }
            watch.poll();
            watch.poll();
        }
        assertThat(sizes).containsExactly(8L);
    }
}
