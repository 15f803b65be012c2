package dev.camwall.client.replay.evidence;

import dev.camwall.decoder.demux.ClipDemuxer;
import dev.camwall.decoder.fetch.FileBytes;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.archive.Span;
import dev.camwall.media.base.OnDemandThreads;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A saved clip as an archive. Each read has the file open, on a thread of its own, until it is over. */
final class ClipArchive implements Archive {
    static final Executor READERS = OnDemandThreads.oneForEachTask(new DefaultThreadFactory("camwall-clip", true));

    private static final Logger LOG = LoggerFactory.getLogger(ClipArchive.class);
    private static final StreamFault DAMAGED = new StreamFault(StreamFault.Cause.BAD_REPLY, "the file is damaged");

    /** A sidecar's times are cut to milliseconds. */
    private static final Duration ROUNDING = Duration.ofMillis(2);

    /** A picture that is shown this much after a span's end is needed by none within it. */
    private static final Duration MOST_REORDERING = Duration.ofMillis(500);

    private final Path file;
    private final Instant origin;
    private final List<Span> covered;

    ClipArchive(Path file, Sidecar sidecar) {
        this.file = file;
        origin = sidecar.start().toInstant();
        covered = sidecar.taken()
                .without(sidecar.gaps().stream().map(Sidecar.Gap::span).toList());
    }

    @Override
    public CompletableFuture<List<Span>> spans(Span within) {
        return CompletableFuture.completedFuture(coveredOf(within));
    }

    private List<Span> coveredOf(Span within) {
        return covered.stream().flatMap(span -> span.within(within).stream()).toList();
    }

    @Override
    public void read(Span span, Frames frames, ReadBuffer into) {
        List<Span> parts = coveredOf(span);
        if (parts.isEmpty()) {
            into.end(null);
            return;
        }
        READERS.execute(() -> {
            try (ClipDemuxer clip = new ClipDemuxer(new FileBytes(file, bytes -> {}))) {
                clip.seek(Duration.between(origin, parts.get(0).start()).plus(ROUNDING));
                boolean hadPictures = copy(clip, parts, span.end(), frames, into);
                into.end(hadPictures && !clip.hasMetDamage() ? null : DAMAGED);
            } catch (FaultException unreadable) {
                // A file that is cut short has lost its index, which the demuxer takes for a hang-up.
                StreamFault fault = unreadable.fault();
                into.end(fault.cause() == StreamFault.Cause.DISCONNECTED ? DAMAGED : fault);
            } catch (FfmpegException damaged) {
                into.end(DAMAGED);
            } catch (RuntimeException bug) {
                LOG.error("Reading {} failed, because of an internal error", file, bug);
                into.end(FaultException.internal().fault());
            }
        });
    }

    /** Returns whether there was any picture. A file with half of its index opens, and has none. */
    private boolean copy(ClipDemuxer clip, List<Span> parts, Instant end, Frames frames, ReadBuffer into) {
        int nextPart = 0;
        while (!into.over().isDone()) {
            ClipDemuxer.Sample sample = clip.next();
            if (sample == null) {
                break;
            }
            AccessUnit unit = sample.unit();
            Instant taken = origin.plus(sample.presented());
            boolean pastEnd = nextPart > 0 && !taken.isBefore(unit.isKey() ? end : end.plus(MOST_REORDERING));
            if (pastEnd || clip.hasMetDamage()) {
                unit.close();
                break;
            }
            boolean startsTake = nextPart == 0
                    || (unit.isKey()
                            && nextPart < parts.size()
                            && !taken.plus(ROUNDING)
                                    .isBefore(parts.get(nextPart).start()));
            nextPart += startsTake ? 1 : 0;
            if (frames == Frames.ALL || unit.isKey()) {
                into.put(new RecordedUnit(unit, taken, startsTake));
                into.room().join();
            } else {
                unit.close();
            }
        }
        return nextPart > 0;
    }
}
