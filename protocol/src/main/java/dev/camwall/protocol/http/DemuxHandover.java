package dev.camwall.protocol.http;

import dev.camwall.media.stream.ForwardingListener;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.StreamSource.Connection;
import dev.camwall.media.stream.Track;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The source for what is neither MJPEG nor a picture, and the memory that a URL needs it. Any thread. */
final class DemuxHandover implements StreamSource {
    private final Supplier<StreamSource> maker;
    private @Nullable StreamSource source;
    private volatile boolean expected;

    DemuxHandover(Supplier<StreamSource> maker) {
        this.maker = maker;
    }

    /** True from the first hand-over until one fails without playing, as the URL may hold something else by then. */
    boolean isExpected() {
        return expected;
    }

    @Override
    public Connection open(StreamListener listener) {
        StreamSource made = source();
        expected = true;
        return made.open(new Attempt(listener));
    }

    private synchronized StreamSource source() {
        if (source == null) {
            source = maker.get();
        }
        return source;
    }

    private final class Attempt extends ForwardingListener {
        private volatile boolean played;

        Attempt(StreamListener listener) {
            super(listener);
        }

        @Override
        public void onPlaying(Track track) {
            played = true;
            super.onPlaying(track);
        }

        @Override
        public void onFault(StreamFault fault) {
            expected = played;
            super.onFault(fault);
        }
    }
}
