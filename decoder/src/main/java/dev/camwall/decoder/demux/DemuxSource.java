package dev.camwall.decoder.demux;

import dev.camwall.decoder.container.AvioCallbacks;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.SilenceWatch;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.StreamSource.Connection;
import java.util.concurrent.ScheduledExecutorService;

/** Plays a file or a relayed stream. Each connection has a thread of its own, and does not retry. */
public final class DemuxSource implements StreamSource {
    private final DemuxInput input;
    private final ScheduledExecutorService timer;
    private final NanoClock clock;
    private final SilenceWatch.Patience patience = new SilenceWatch.Patience();

    /** @param timer hands on the pictures when they are due, and checks the time-outs */
    public DemuxSource(DemuxInput input, ScheduledExecutorService timer, NanoClock clock) {
        this.input = input;
        this.timer = timer;
        this.clock = clock;
    }

    /** Does now what the first connection would, which takes memory from JavaCPP: see {@link Ffmpeg#allocate}. */
    public static void load() {
        Ffmpeg.load();
        AvioCallbacks.load();
    }

    @Override
    public Connection open(StreamListener listener) {
        DemuxConnection connection =
                new DemuxConnection(input, listener, new ReadTimeout(patience, clock), timer, clock);
        connection.start();
        return connection;
    }
}
