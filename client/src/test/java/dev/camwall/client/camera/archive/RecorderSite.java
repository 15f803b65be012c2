package dev.camwall.client.camera.archive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.source.Sources;
import dev.camwall.client.e2e.rig.NumberedVideo;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.soap.Rejection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The wall's way to recorders of {@link NumberedVideo}, and a reader that decodes what they give. */
abstract class RecorderSite {
    static final Instant ORIGIN = Instant.parse("2024-03-01T11:00:00Z");

    @RegisterExtension
    final Rig rig = new Rig();

    private Sources sources;

    /** The numbers that the pictures show, in order, and those of the pictures that start a take. */
    record Played(List<Integer> numbers, List<Integer> takes, StreamFault fault) {}

    @BeforeEach
    void openNetwork() {
        sources = rig.own(new Sources(rig.own(new Network(1, NanoClock.SYSTEM))));
    }

    Archive archive(String key) throws IOException, ConfigException {
        Path file = Files.writeString(rig.file("wall.yaml"), "cameras: [{url: 'pattern:bars', " + key + "}]");
        return sources.archive(new ConfigLoader(Map.of()).load(file).cameras().get(0))
                .orElseThrow();
    }

    static Instant timeOf(int frame) {
        return ORIGIN.plusMillis((long) frame * NumberedVideo.FRAME_MILLIS);
    }

    static Span frames(int first, int end) {
        return new Span(timeOf(first), timeOf(end));
    }

    /** Takes pairs of a first number and an end. */
    static List<Integer> numbers(int... ranges) {
        return IntStream.range(0, ranges.length / 2)
                .flatMap(pair -> IntStream.range(ranges[2 * pair], ranges[2 * pair + 1]))
                .boxed()
                .toList();
    }

    static StreamFault searchFault(Archive archive) {
        return archive.spans(frames(0, 100))
                .handle((spans, failure) -> failure == null ? null : Rejection.faultOf(failure))
                .join();
    }

    static Played play(Archive archive, Span span) throws InterruptedException {
        return play(archive, span, Archive.Frames.ALL);
    }

    /** Asserts that each picture has the time of the number that it shows. */
    static Played play(Archive archive, Span span, Archive.Frames frames) throws InterruptedException {
        List<RecordedUnit> units = new ArrayList<>();
        Semaphore news = new Semaphore(0);
        try (ReadBuffer buffer = new ReadBuffer(news::release)) {
            archive.read(span, frames, buffer);
            while (!buffer.isDrained()) {
                RecordedUnit next = buffer.poll();
                if (next != null) {
                    units.add(next);
                } else {
                    assertThat(news.tryAcquire(1, TimeUnit.MINUTES)).isTrue();
                }
            }
            return decode(units, buffer.fault());
        } finally {
            units.forEach(RecordedUnit::close);
        }
    }

    private static Played decode(List<RecordedUnit> units, StreamFault fault) {
        List<Integer> numbers = new ArrayList<>();
        List<Integer> takes = new ArrayList<>();
        try (Thumbnails thumbnails = new Thumbnails();
                Decoders decoders = Decoders.software()) {
            Consumer<DecodedFrame> note = frame -> {
                try (frame) {
                    byte[] grey = thumbnails.of(frame);
                    int number = NumberedVideo.read((x, y) -> grey[128 * (int) (y * 72) + (int) (x * 128)] & 255);
                    RecordedUnit unit = units.get((int) frame.stamp().serial());
                    assertThat(unit.taken()).as("the time of frame %d", number).isEqualTo(timeOf(number));
                    numbers.add(number);
                    if (unit.startsTake()) {
                        takes.add(number);
                    }
                }
            };
            for (int next = 0; next < units.size(); ) {
                try (VideoDecoder decoder =
                        decoders.openLenient(units.get(next).unit().track().codec())) {
                    do {
                        decoder.decode(units.get(next).unit(), new Stamp(next, 0, 0), note);
                        next++;
                    } while (next < units.size() && !units.get(next).startsTake());
                    decoder.drain(note);
                }
            }
        }
        return new Played(numbers, takes, fault);
    }
}
