package dev.camwall.decoder.demux;

import dev.camwall.decoder.container.AvioCallbacks;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.hls.PlaylistHistory;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.SilenceWatch;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.StreamSource.Connection;
import java.time.InstantSource;
import java.util.concurrent.ScheduledExecutorService;

/** Plays a file or a relayed stream. Each connection has a thread of its own, and does not retry.
 * Keep one instance for a stream: it remembers which segments of a playlist are old. */
public final class DemuxSource implements StreamSource {
    private final DemuxInput input;
    private final ScheduledExecutorService timer;
    private final NanoClock clock;
    private final InstantSource calendar;
    private final PlaylistHistory history = new PlaylistHistory();
    private final SilenceWatch.Patience patience = new SilenceWatch.Patience();

    /**
     * @param timer hands on the pictures when they are due, and checks the time-outs
     * @param calendar is compared with the dates in a playlist
     */
    public DemuxSource(DemuxInput input, ScheduledExecutorService timer, NanoClock clock, InstantSource calendar) {
        this.input = input;
        this.timer = timer;
        this.clock = clock;
        this.calendar = calendar;
    }

    /** Does now what the first connection would, which takes memory from JavaCPP: see {@link Ffmpeg#allocate}. */
    public static void load() {
        Ffmpeg.load();
        AvioCallbacks.load();
    }

    @Override
    public Connection open(StreamListener listener) {
        DemuxConnection connection =
                new DemuxConnection(input, listener, new ReadTimeout(patience, clock), timer, clock, calendar, history);
        connection.start();
        return connection;
    }
}
