package dev.camwall.client.replay.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.camera.ring.Taping;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.decoder.mux.Mp4Copier;
import dev.camwall.decoder.mux.Mp4Format;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvidenceTest {
    private static final ZonedDateTime NOON = ZonedDateTime.of(2026, 3, 1, 12, 0, 0, 0, ZoneId.of("Europe/Paris"));

    @TempDir
    Path folder;

    private final CalendarClock calendar = new CalendarClock(() -> 0, Clock.fixed(NOON.toInstant(), NOON.getZone()));
    private final Evidence evidence = new Evidence(calendar);
    private final Ring ring = new Ring(new RingMemory(Duration.ofMinutes(1), 16 << 20));

    private Evidence.Receipt saveClip() {
        return evidence.save(folder.resolve("saved"), "Door", ring.hold().orElseThrow(), "", false)
                .join();
    }

    @ParameterizedTest
    @CsvSource({"H264, -bf 0", "H264, -bf 3 -b_strategy 0", "H265, -bf 3", "MJPEG, -q:v 2"})
    void clip_streamThatChangesSizeAndThenReconnects_isThreeFilesWithEveryFrameInOrder(Codec codec, String options)
            throws Exception {
        Taping.recordFootage(ring.main(), folder, 0, codec, options);
        Taping.recordFootage(ring.main(), folder, 60, codec, options + " -s 160x120");
        ring.main().breakOff();
        Taping.recordFootage(ring.main(), folder, 200, codec, options + " -s 160x120");

        List<Path> files = saveClip().files();

        assertThat(files).hasSize(3);
        for (Path file : files) {
            String frames =
                    Taping.tool(folder, "ffprobe -v error -show_entries frame=pts,width -of default=nw=1 " + file);
            assertThat(frames.lines())
                    .containsExactlyElementsOf(IntStream.range(0, 60)
                            .boxed()
                            .flatMap(i ->
                                    Stream.of("pts=" + i * 3600, "width=" + (file.equals(files.get(0)) ? 128 : 160)))
                            .toList());
        }
    }

    @Test
    void clip_savedTwice_hasTwoNamesAndTrueSidecars() throws Exception {
        Taping.recordFootage(ring.main(), folder, 0, Codec.H264, "-bf 0");
        saveClip();

        Path second = saveClip().files().get(0);

        assertThat(folder.resolve("saved").toFile().list())
                .containsExactlyInAnyOrder(
                        "Door_2026-03-01_12-00-00.mp4",
                        "Door_2026-03-01_12-00-00.mp4.json",
                        "Door_2026-03-01_12-00-00_2.mp4",
                        "Door_2026-03-01_12-00-00_2.mp4.json");
        JsonNode sidecar = new ObjectMapper().readTree(Path.of(second + ".json").toFile());
        assertThat(Stream.of("camera", "start", "end", "time_zone", "sha256")
                        .map(key -> sidecar.get(key).asText()))
                .containsExactly(
                        "Door",
                        "2026-03-01T12:00:00.000+01:00",
                        "2026-03-01T12:00:02.360+01:00",
                        "Europe/Paris",
                        Taping.tool(folder, "sha256sum " + second).substring(0, 64));
    }

    @Test
    void close_withMoreWaitingThanThereIsTimeFor_failsTheRestAndWritesNothingAfterwards() throws Exception {
        Taping.recordFootage(ring.main(), folder, 0, Codec.H264, "-bf 0");
        Evidence hurried = new Evidence(calendar, Duration.ZERO);
        List<CompletableFuture<Evidence.Receipt>> receipts = IntStream.range(0, 2000)
                .mapToObj(i -> hurried.save(
                        folder.resolve("saved"), "Door", ring.hold().orElseThrow(), "", true))
                .toList();

        hurried.close();

        assertThat(receipts).allMatch(CompletableFuture::isDone);
        assertThat(receipts.get(1999).join().problem()).startsWith("the wall closed before its turn came");
    }

    @Test
    void draft_makesTheFoldersAndFilesForTheUserAloneBeforeAByteIsWritten() throws Exception {
        Path into = folder.resolve("new/saved");

        Path file;
        try (EvidenceFolder.Draft draft = new EvidenceFolder(into, new Drafts()).claim("Door", NOON, ".png")) {
            assertThat(modeOf(draft.path())).isEqualTo("rw-------");
            file = draft.publish(new Sidecar("Door", NOON, List.of())).path();
        }

        assertThat(List.of(modeOf(file), modeOf(Path.of(file + ".json")))).containsOnly("rw-------");
        assertThat(List.of(modeOf(into), modeOf(into.getParent()))).containsOnly("rwx------");
    }

    private static String modeOf(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }

    @Test
    void draft_onAFullDisk_saysSoAndLeavesNothing() throws Exception {
        Taping.recordFootage(ring.main(), folder, 0, Codec.H264, "-bf 0");
        try (Recording recording = ring.hold().orElseThrow();
                AccessUnit key = recording.read(0);
                EvidenceFolder.Draft draft =
                        new EvidenceFolder(folder.resolve("saved"), new Drafts()).claim("Door", NOON, ".mp4")) {
            Mp4Format format = Mp4Format.of(1, recording::read).orElseThrow();
            Files.delete(draft.path());
            Files.createSymbolicLink(draft.path(), Path.of("/dev/full"));

            assertThatThrownBy(() -> {
                        try (Mp4Copier copier = new Mp4Copier(draft.path(), format)) {
                            copier.add(key, 0);
                            copier.finish();
                        }
                    })
                    .hasMessageContaining("No space left");
        }
        assertThat(folder.resolve("saved")).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "../../etc/passwd | UTF-8 | etc_passwd",
                "CON: a<b>?* | UTF-8 | CON_a_b",
                "NUL | UTF-8 | NUL",
                "com1.x. | UTF-8 | com1_x",
                "Вход\\2:поток | UTF-8 | Вход_2_поток",
                "-rf $(x) | UTF-8 | rf_x",
                "正門 दरवाज़ा | UTF-8 | 正門_दरवाज़ा",
                "正門 | US-ASCII | camera"
            })
    void stem_anyName_isSafe(String camera, String encoding, String expected) {
        assertThat(EvidenceFolder.stem(camera, NOON, Charset.forName(encoding)))
                .isEqualTo(expected + "_2026-03-01_12-00-00");
    }
}
