package dev.camwall.client.replay.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.ring.Ring;
import dev.camwall.client.camera.ring.RingMemory;
import dev.camwall.client.camera.ring.Taping;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClipArchiveTest {
    private static final StreamFault DAMAGED = new StreamFault(StreamFault.Cause.BAD_REPLY, "the file is damaged");

    private static byte[] whole;
    private static Sidecar sidecar;

    @TempDir
    Path folder;

    private final List<Long> takenMillis = new ArrayList<>();

    @BeforeAll
    static void saveClip(@TempDir Path saved) throws Exception {
        Ring ring = new Ring(new RingMemory(Duration.ofMinutes(1), 16 << 20));
        Taping.recordFootage(ring.main(), saved, 0, Codec.H264, "-bf 0");
        Clock clock = Clock.fixed(Instant.parse("2026-03-01T12:00:00Z"), ZoneOffset.UTC);
        try (Evidence evidence = new Evidence(new CalendarClock(() -> 0, clock))) {
            Path file = evidence.save(saved, "Door", ring.hold().orElseThrow(), "", false)
                    .join()
                    .files()
                    .get(0);
            whole = Files.readAllBytes(file);
            sidecar = Sidecar.readBeside(file).orElseThrow();
        }
    }

    private StreamFault read(byte[] file, Duration from) throws Exception {
        Instant start = sidecar.start().toInstant();
        Semaphore news = new Semaphore(0);
        try (ReadBuffer buffer = new ReadBuffer(news::release)) {
            new ClipArchive(Files.write(folder.resolve("clip.mp4"), file), sidecar)
                    .read(new Span(start.plus(from), sidecar.taken().end()), Archive.Frames.ALL, buffer);
            while (!buffer.isDrained()) {
                try (RecordedUnit unit = buffer.poll()) {
                    if (unit == null) {
                        news.acquire();
                    } else {
                        takenMillis.add(Duration.between(start, unit.taken()).toMillis());
                    }
                }
            }
            return buffer.fault();
        }
    }

    @Test
    void read_fromTheLastPicture_givesItsWholeGopAtTheTimesOfCapture() throws Exception {
        assertThat(read(whole, Duration.ofMillis(59 * 40))).isNull();

        assertThat(takenMillis.get(0)).isPositive();
        assertThat(takenMillis)
                .isEqualTo(LongStream.range(takenMillis.get(0) / 40, 60)
                        .mapToObj(frame -> 40 * frame)
                        .toList());
    }

    @Test
    void read_fileCutShortAnywhere_givesEveryPictureOrSaysThatItIsDamaged() throws Exception {
        for (int percent = 0; percent < 100; percent += 3) {
            takenMillis.clear();
            StreamFault fault = read(Arrays.copyOf(whole, whole.length * percent / 100), Duration.ZERO);
            assertThat(fault).as("%d%%", percent).isEqualTo(takenMillis.size() == 60 ? null : DAMAGED);
        }
    }

    @Test
    void read_fileWithGarbledPictures_givesThoseBeforeAndSaysThatItIsDamaged() throws Exception {
        byte[] garbled = whole.clone();
        Arrays.fill(garbled, whole.length / 2, whole.length * 6 / 10, (byte) 0x7F);

        assertThat(read(garbled, Duration.ZERO)).isEqualTo(DAMAGED);
        assertThat(takenMillis).hasSizeBetween(1, 59);
    }
}
