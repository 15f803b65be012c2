package dev.camwall.protocol.http;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Step;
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

    private final class Attempt implements StreamListener {
        private final StreamListener listener;
        private volatile boolean played;

        Attempt(StreamListener listener) {
            this.listener = listener;
        }

        @Override
        public void onPlaying(Track track) {
            played = true;
            listener.onPlaying(track);
        }

        @Override
        public void onAccessUnit(AccessUnit unit) {
            listener.onAccessUnit(unit);
        }

        @Override
        public void onBytes(int count) {
            listener.onBytes(count);
        }

        @Override
        public void onPacketsLost(int count) {
            listener.onPacketsLost(count);
        }

        @Override
        public void onStep(Step step) {
            listener.onStep(step);
        }

        @Override
        public void onExchange(Supplier<String> line) {
            listener.onExchange(line);
        }

        @Override
        public void onFault(StreamFault fault) {
            expected = played;
            listener.onFault(fault);
        }
    }
}
