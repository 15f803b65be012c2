package dev.camwall.client.cli.probe;

import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.decoder.mux.Mp4Format;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.soap.Rejection;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What came of searching a camera's archive and decoding a picture of its newest recording. As JSON, a field is null where
 * it is unknown.
 *
 * @param recordings how many were found, in the last day or else in the last month
 * @param newest where the last of them ends
 */
record ArchiveReport(
        boolean ok,
        String kind,
        @Nullable String cause,
        @Nullable String error,
        @Nullable Integer recordings,
        @Nullable String newest,
        @Nullable Double clockOffsetSeconds,
        @Nullable String codec,
        @Nullable Integer width,
        @Nullable Integer height) {
    private static final int MONTH_DAYS = 31;
    private static final int PATIENCE_SECONDS = 60;
    private static final int UNITS_TO_DECODE = 8;
    private static final Duration SAMPLE = Duration.ofSeconds(5);

    /** It waits for the recorder. */
    static ArchiveReport of(ArchiveConfig config, Archive archive, Instant now) {
        List<Span> spans = null;
        Mp4Format format = null;
        StreamFault fault = null;
        try {
            spans = search(archive, now, 1);
            spans = spans.isEmpty() ? search(archive, now, MONTH_DAYS) : spans;
            format = spans.isEmpty() ? null : sample(archive, spans.get(spans.size() - 1));
        } catch (FaultException | CompletionException failure) {
            fault = Rejection.faultOf(failure);
        }
        return new ArchiveReport(
                fault == null,
                config.kind().id(),
                fault == null ? null : fault.cause().id(),
                fault == null ? null : fault.message(),
                spans == null ? null : (Integer) spans.size(),
                spans == null || spans.isEmpty()
                        ? null
                        : spans.get(spans.size() - 1)
                                .end()
                                .truncatedTo(ChronoUnit.SECONDS)
                                .toString(),
                archive.clockOffset()
                        .map(offset -> (double) offset.toMillis() / 1000)
                        .orElse(null),
                format == null ? null : format.track().codec().id(),
                format == null ? null : (Integer) format.width(),
                format == null ? null : (Integer) format.height());
    }

    private static List<Span> search(Archive archive, Instant now, int days) {
        return archive.spans(new Span(now.minus(Duration.ofDays(days)), now)).join();
    }

    private static Mp4Format sample(Archive archive, Span newest) {
        Span end = new Span(newest.end().minus(SAMPLE), newest.end())
                .within(newest)
                .orElse(newest);
        List<AccessUnit> units = new ArrayList<>();
        Semaphore news = new Semaphore(0);
        try (ReadBuffer buffer = new ReadBuffer(news::release)) {
            archive.read(end, Archive.Frames.ALL, buffer);
            while (units.size() < UNITS_TO_DECODE && !buffer.isDrained()) {
                RecordedUnit next = buffer.poll();
                if (next != null) {
                    units.add(next.unit());
                } else if (!news.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                    throw new FaultException(Cause.NO_ANSWER, "no video for " + PATIENCE_SECONDS + " s");
                }
            }
            StreamFault fault = buffer.fault();
            if (units.isEmpty()) {
                throw fault == null
                        ? new FaultException(Cause.BAD_REPLY, "it lists a recording, and sends no video of it")
                        : new FaultException(fault.cause(), fault.detail());
            }
            return Mp4Format.of(units.size(), index -> {
                        units.get(index).retain();
                        return units.get(index);
                    })
                    .orElseThrow(() -> new FaultException(Cause.BAD_REPLY, "its video cannot be decoded"));
        } catch (InterruptedException exiting) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            units.forEach(AccessUnit::close);
        }
    }

    void print(PrintWriter out) {
        String outcome;
        if (!ok) {
            outcome = "FAILED  " + error;
        } else if (newest == null) {
            outcome =
                    "it answers, and has no recording in the last " + MONTH_DAYS + " days. Check its name or channel.";
        } else {
            outcome = "ok  " + codec + ", " + width + "x" + height + ", recorded up to " + newest;
        }
        out.println("  Archive (" + kind + "): " + outcome);
        if (clockOffsetSeconds != null && Math.abs(clockOffsetSeconds) >= 1) {
            out.println(String.format(
                    Locale.ROOT,
                    "  Note: the recorder's clock is %.0f s %s, which is corrected.",
                    Math.abs(clockOffsetSeconds),
                    clockOffsetSeconds > 0 ? "ahead" : "behind"));
        }
    }
}
