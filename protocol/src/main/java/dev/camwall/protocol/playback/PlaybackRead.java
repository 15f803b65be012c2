package dev.camwall.protocol.playback;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.soap.Rejection;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One read, over as many sessions as it takes. A recorder may fall silent at a gap, at the end of its video or through a
 * fault, and only its list of recordings tells which. It runs on the device's thread, by the recorder's clock.
 */
final class PlaybackRead {
    /** How far the last picture may be from the listed end of its recording. */
    private static final Duration DATED_SLACK = Duration.ofMillis(1500);

    /** Undated pictures are counted from a key frame, which may be a GOP away from the time that was asked for. */
    private static final Duration UNDATED_SLACK = Duration.ofSeconds(4);

    private static final Duration KEY_FRAME_SLACK = Duration.ofSeconds(20);

    private final RtspArchive archive;
    private final RecorderDevice device;
    private final boolean onvif;
    private final Span span;
    private final Frames frames;
    private final ReadBuffer into;
    private final UnitSelector units;

    /** Also closed by the reader's thread, so that the device knows of it before that reader's next request. */
    private volatile @Nullable PlaybackSession session;

    /** The span is by this computer's calendar, and the recorder's clock is {@code offset} ahead. */
    PlaybackRead(RtspArchive archive, Span span, Duration offset, Frames frames, ReadBuffer into) {
        this.archive = archive;
        this.device = archive.device;
        this.onvif = archive.channel.isOnvif();
        this.span = span.shifted(offset);
        this.frames = frames;
        this.into = into;
        this.units = new UnitSelector(frames, offset, into);
    }

    void start() {
        var unused = into.over().thenRun(() -> {
            leave();
            units.close();
        });
        if (onvif) {
            play(span, span.start());
        } else {
            playNext(span.start(), Duration.ZERO);
        }
    }

    private void playNext(Instant from, Duration slack) {
        afterFinding(from, slack, next -> next.ifPresentOrElse(found -> play(found, from), () -> into.end(null)));
    }

    private void afterFinding(Instant from, Duration slack, Consumer<Optional<Span>> then) {
        if (!from.isBefore(span.end())) {
            then.accept(Optional.empty());
        } else {
            step(() -> archive.finder
                    .next(new Span(from, span.end()), slack, this::isOver)
                    .thenAccept(then));
        }
    }

    private void play(Span recording, Instant from) {
        leave();
        Instant start = Collections.max(List.of(from, recording.start()));
        Span asked =
                onvif ? new Span(start, span.end()) : new Span(start.truncatedTo(ChronoUnit.SECONDS), recording.end());
        step(() -> archive.channel
                .request(asked, frames)
                .thenCompose(request -> device.left().thenRunAsync(() -> open(request, asked), device.thread)));
    }

    private void open(PlaybackRequest request, Span asked) {
        if (isOver()) {
            return;
        }
        Instant limit = Collections.min(List.of(request.until(), span.end()));
        units.begin(asked.start(), limit);
        PlaybackSession opened = new PlaybackSession(
                request,
                new CaptureTimes(request, asked.start(), onvif),
                units,
                into::room,
                device.nanos,
                quiet -> device.thread.execute(() -> onQuiet(quiet)));
        opened.open(archive.playbacks);
        session = opened;
        var unused = opened.ended.thenAcceptAsync(fault -> onEnded(opened, limit, fault), device.thread);
        if (isOver()) {
            leave();
            units.close();
        }
    }

    /** While the recording goes on from here, the session is given more time. */
    private void onQuiet(PlaybackSession quiet) {
        Instant reached = units.reached();
        afterFinding(reached, slack(), next -> {
            if (!quiet.equals(session) || !reached.equals(units.reached())) {
                return;
            }
            if (next.isEmpty()) {
                end(null);
            } else if (next.get().start().isAfter(reached) && units.hasAdvanced()) {
                play(next.get(), reached);
            }
        });
    }

    private void onEnded(PlaybackSession ended, Instant limit, Optional<StreamFault> fault) {
        if (!ended.equals(session)) {
            return;
        }
        if (units.isAtLimit() && limit.equals(span.end())) {
            end(null);
        } else if (units.isAtLimit()) {
            leave();
            playNext(limit, DATED_SLACK);
        } else if (fault.isEmpty() || mayBeEndOfRecording(fault.get())) {
            leave();
            resume(fault.orElse(null));
        } else {
            end(fault.get());
        }
    }

    /** Each new session must start later than the last, or the recorder would be asked for ever. */
    private void resume(@Nullable StreamFault ifStuck) {
        Instant reached = units.reached();
        afterFinding(reached, slack(), next -> {
            if (next.isEmpty()) {
                end(null);
            } else if (units.hasAdvanced() || next.get().start().isAfter(reached)) {
                play(next.get(), reached);
            } else {
                end(ifStuck);
            }
        });
    }

    private Duration slack() {
        if (!units.hasBegun()) {
            return Duration.ZERO;
        }
        return units.interval()
                .plus(!onvif ? UNDATED_SLACK : frames == Frames.KEY_ONLY ? KEY_FRAME_SLACK : DATED_SLACK);
    }

    private static boolean mayBeEndOfRecording(StreamFault fault) {
        return Set.of(Cause.DISCONNECTED, Cause.NO_ANSWER, Cause.NO_SUCH_STREAM).contains(fault.cause());
    }

    private void step(Supplier<CompletableFuture<Void>> work) {
        if (!isOver()) {
            var unused = completedFuture(work).thenCompose(Supplier::get).exceptionally(failure -> {
                end(Rejection.faultOf(failure));
                return null;
            });
        }
    }

    private void end(@Nullable StreamFault fault) {
        leave();
        into.end(fault);
    }

    private void leave() {
        PlaybackSession open = session;
        session = null;
        if (open != null) {
            device.onLeaving(open.close());
        }
    }

    private boolean isOver() {
        return into.over().isDone();
    }
}
