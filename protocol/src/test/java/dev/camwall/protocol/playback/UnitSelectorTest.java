package dev.camwall.protocol.playback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitSelectorTest {
    private final ReadBuffer buffer = new ReadBuffer(() -> {});
    private final UnitSelector units = new UnitSelector(Frames.ALL, Duration.ZERO, buffer);
    private final AtomicInteger open = new AtomicInteger();

    /** Frame numbers in decoding order. K marks a key frame, and L one after a loss. */
    private void session(int limit, String frames) {
        units.begin(timeOf(0), timeOf(limit));
        for (String frame : frames.split(" ", -1)) {
            open.incrementAndGet();
            AccessUnit.Role role = frame.startsWith("K") ? AccessUnit.Role.KEY : AccessUnit.Role.REFERENCE;
            AccessUnit unit = new AccessUnit(
                    new Track(Codec.VP8, 90_000),
                    role,
                    0,
                    0,
                    frame.startsWith("L"),
                    ByteBuffer.allocateDirect(1),
                    open::decrementAndGet);
            units.add(unit, timeOf(Integer.parseInt(frame.replaceAll("\\D", ""))), false);
        }
    }

    private static Instant timeOf(int frame) {
        return Instant.ofEpochMilli(40L * frame);
    }

    @ParameterizedTest
    @CsvSource({
        "5, K0 3 1 2 6 4 5 9 7 8 12,, *0 3 1 2 6 4",
        "99, 8 9 K10 11 L13 14 K20 21,, *10 11 *20 21",
        "99, K0 1 2 K80 81,, *0 1 2 *80 81",
        "99, K0 3 1, K0 3 1 2 6, *0 3 1 2 6",
        "99, K0 1 2, 7 K10 11, *0 1 2 *10 11",
    })
    void add_overOneSessionOrTwo_givesWhatDecodesOnce(int limit, String first, String second, String expected) {
        Stream.of(first, second).filter(Objects::nonNull).forEach(frames -> session(limit, frames));
        units.close();

        List<String> given = new ArrayList<>();
        for (RecordedUnit unit = buffer.poll(); unit != null; unit = buffer.poll()) {
            given.add((unit.startsTake() ? "*" : "") + unit.taken().toEpochMilli() / 40);
            unit.close();
        }
        assertThat(String.join(" ", given)).isEqualTo(expected);
        assertThat(open).hasValue(0);
    }
}
