package dev.camwall.decoder.hls;

import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.decoder.fetch.DownloadBody;
import dev.camwall.decoder.hls.PlaylistHistory.Entry;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.WebClient;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One connection's place in a playlist, which it reloads as it needs more. The reader thread calls. */
public final class LivePlaylist {
    /** {@code sleepUntil} returns when the steady clock has reached its argument, and throws if the reader is to stop. */
    public record Clocks(NanoClock steady, InstantSource calendar, LongConsumer sleepUntil) {}

    private static final int MAX_PLAYLIST_BYTES = 4 << 20;

    private final Fetcher fetcher;
    private final PlaylistHistory history;
    private final Clocks clocks;
    private String url;
    private Playlist playlist;
    private long reloadNanos;
    private @Nullable Entry last;

    /** Closes the body, which is a playlist of segments or of variants, and was asked for at {@code beganNanos}. */
    public LivePlaylist(
            WebClient client, String url, DownloadBody body, long beganNanos, PlaylistHistory history, Clocks clocks) {
        this.fetcher = new Fetcher(client, clocks);
        this.history = history;
        this.clocks = clocks;
        this.url = url;
        playlist = read(body, beganNanos);
        reloadNanos = beganNanos + playlist.targetNanos();
        Optional<String> variant = playlist.bestVariant();
        if (variant.isPresent()) {
            this.url = variant.get();
            reload();
        }
        if (playlist.segments().isEmpty()) {
            throw new FaultException(Cause.NO_SUCH_STREAM, "the playlist is empty");
        }
    }

    /** How long the playlist may go without a new segment before it counts as stuck. */
    public long patienceNanos() {
        return playlist.patienceNanos();
    }

    /** Waits for a segment that is known to be recent. The stream ends where a demuxer must start afresh. */
    public SegmentStream open() {
        if (last == null && history.next(playlist, null, clocks.steady.nanos()).isEmpty()) {
            // Some relays make the next segment only when the last has been asked for.
            List<Segment> segments = playlist.segments();
            fetcher.touch(playlist.url(), segments.get(segments.size() - 1).media());
        }
        return new SegmentStream(this, awaitNext());
    }

    Entry awaitNext() {
        while (true) {
            Optional<Entry> next = history.next(playlist, last, clocks.steady.nanos());
            if (next.isPresent()) {
                return next.get();
            }
            clocks.sleepUntil.accept(reloadNanos);
            reload();
        }
    }

    /** Moves past the entry. */
    void take(Entry entry) {
        last = entry;
    }

    ByteSource fetch(Segment.Resource resource) {
        return fetcher.open(playlist.url(), resource);
    }

    /** RFC 8216, 6.3.4: a target duration from the start of a load that brought a change, and half of one otherwise. */
    private void reload() {
        Playlist before = playlist;
        playlist = fetcher.withRetry(() -> {
            reloadNanos = clocks.steady.nanos();
            return read(fetcher.get(url), reloadNanos);
        });
        reloadNanos += playlist.isSameAs(before) ? playlist.targetNanos() / 2 : playlist.targetNanos();
    }

    private Playlist read(DownloadBody body, long beganNanos) {
        long nowNanos = clocks.steady.nanos();
        SenderClock sender = new SenderClock(clocks.calendar.instant(), body.date());
        Playlist loaded = new Playlist(body.url(), body.text("a playlist", MAX_PLAYLIST_BYTES), history.targetNanos());
        if (loaded.isFinished()) {
            throw new FaultException(
                    Cause.NOT_LIVE,
                    "the playlist has ended; start its encoder again, or save the recording and play it with file:");
        }
        history.onLoad(loaded, sender, beganNanos, nowNanos);
        return loaded;
    }
}
