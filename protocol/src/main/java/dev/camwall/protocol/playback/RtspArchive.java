package dev.camwall.protocol.playback;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.rtsp.RtspPlaybacks;
import dev.camwall.protocol.soap.Rejection;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One camera's recordings on a recorder that plays them by RTSP. */
public final class RtspArchive implements Archive {
    final RecorderDevice device;
    final RecorderChannel channel;
    final RtspPlaybacks playbacks;
    final SpanFinder finder;
    private final boolean measuresClock;

    /** Without {@code measuresClock}, its times are those of the recorder's clock. */
    public RtspArchive(RecorderDevice device, RecorderChannel channel, RtspPlaybacks playbacks, boolean measuresClock) {
        this.device = device;
        this.channel = channel;
        this.playbacks = playbacks;
        this.measuresClock = measuresClock;
        this.finder = new SpanFinder(channel, device.nanos);
    }

    @Override
    public CompletableFuture<List<Span>> spans(Span within) {
        CompletableFuture<List<Span>> result = new CompletableFuture<>();
        var unused = offset().thenCompose(offset -> finder.search(within.shifted(offset), result::isDone)
                        .thenApply(found -> found.stream()
                                .map(span -> span.shifted(offset.negated()))
                                .toList()))
                .thenApply(result::complete)
                .exceptionally(failure -> {
                    StreamFault fault = Rejection.faultOf(failure);
                    return result.completeExceptionally(new FaultException(fault.cause(), fault.detail()));
                });
        return result;
    }

    @Override
    public void read(Span span, Frames frames, ReadBuffer into) {
        var unused = offset().thenAccept(offset -> new PlaybackRead(this, span, offset, frames, into).start())
                .exceptionally(failure -> {
                    into.end(Rejection.faultOf(failure));
                    return null;
                });
    }

    /** What follows it runs on the device's thread. */
    private CompletableFuture<Duration> offset() {
        return completedFuture(null)
                .thenComposeAsync(
                        any -> measuresClock ? device.clock.offset() : completedFuture(Duration.ZERO), device.thread)
                .thenApplyAsync(offset -> offset, device.thread);
    }

    @Override
    public Optional<Duration> clockOffset() {
        return measuresClock ? device.clock.measured() : Optional.empty();
    }

    @Override
    public boolean isPaced() {
        return !channel.isOnvif();
    }
}
