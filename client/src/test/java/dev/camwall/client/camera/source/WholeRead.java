package dev.camwall.client.camera.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.StreamFault;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** All that one read of an archive gave. */
record WholeRead(List<Picture> pictures, @Nullable StreamFault fault) {
    /** The bytes have one char each. */
    record Picture(Instant taken, boolean key, boolean startsTake, long timestamp, String bytes) {}

    static WholeRead of(Archive archive, Instant from, Instant to) throws InterruptedException {
        return of(archive, new Span(from, to), Frames.ALL);
    }

    static WholeRead of(Archive archive, Span span, Frames frames) throws InterruptedException {
        Semaphore news = new Semaphore(0);
        try (ReadBuffer buffer = new ReadBuffer(news::release)) {
            archive.read(span, frames, buffer);
            return drain(buffer, news);
        }
    }

    static WholeRead drain(ReadBuffer buffer, Semaphore news) throws InterruptedException {
        List<Picture> pictures = new ArrayList<>();
        while (!buffer.isDrained()) {
            try (RecordedUnit next = buffer.poll()) {
                if (next == null) {
                    assertThat(news.tryAcquire(1, TimeUnit.MINUTES))
                            .as("the read goes on")
                            .isTrue();
                } else {
                    AccessUnit unit = next.unit();
                    String bytes = ISO_8859_1.decode(unit.data().duplicate()).toString();
                    pictures.add(new Picture(next.taken(), unit.isKey(), next.startsTake(), unit.timestamp(), bytes));
                }
            }
        }
        return new WholeRead(pictures, buffer.fault());
    }

    List<Instant> takes() {
        return pictures.stream().filter(Picture::startsTake).map(Picture::taken).toList();
    }
}
