package dev.camwall.client.feed;

import dev.camwall.decoder.pool.Lane;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.Track;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Joins a source to a target, through a queue and a decoder of its own. Any thread may call. */
public final class Feed {
    private final Tally tally;
    private final UnitQueue queue;
    private final FeedDecoder decoder;
    private final Lane lane;
    private final StreamSource.Connection connection;
    private final AtomicBoolean pictureWanted = new AtomicBoolean();
    private final CompletableFuture<Void> decoderClosed = new CompletableFuture<>();
    private volatile @Nullable StreamFault fault;
    private volatile boolean receiving;
    private volatile boolean closing;

    /** Starts connecting. */
    public Feed(String name, StreamSource source, FrameTarget target, Decoding decoding, Tally tally) {
        this.tally = tally;
        queue = new UnitQueue(tally);
        decoder = new FeedDecoder(name, decoding, tally, target);
        lane = decoding.pool().newLane(this::step);
        connection = source.open(new Intake());
    }

    public FeedStatus status() {
        return new FeedStatus(fault, receiving && queue.isAwaitingKey(), decoder.info());
    }

    /** Delivers the last picture again, as the target now wants it. */
    public void redeliver() {
        pictureWanted.set(true);
        lane.wake();
    }

    /** Completes when the camera has been told and the decoder is freed. */
    public CompletableFuture<Void> close() {
        closing = true;
        queue.close();
        lane.wake();
        return CompletableFuture.allOf(connection.close(), decoderClosed);
    }

    /** Decode worker. */
    private boolean step() {
        if (closing) {
            if (!decoderClosed.isDone()) {
                decoder.close();
                decoderClosed.complete(null);
            }
            return false;
        }
        if (pictureWanted.getAndSet(false)) {
            decoder.redeliver();
        }
        UnitQueue.Entry next = queue.poll();
        if (next != null) {
            try {
                if (!decoder.decode(next)) {
                    queue.skipToKey();
                }
            } finally {
                next.unit().close();
            }
        }
        return !queue.isEmpty();
    }

    /** Network thread. */
    private final class Intake implements StreamListener {
        @Override
        public void onPlaying(Track track) {
            queue.breakOff();
        }

        @Override
        public void onAccessUnit(AccessUnit unit) {
            // Only video clears a fault: a camera may agree to play again and again, and never send.
            fault = null;
            receiving = true;
            if (queue.offer(unit, new Stamp(tally.received.incrementAndGet(), unit.arrivalNanos()))) {
                lane.wake();
            }
        }

        @Override
        public void onBytes(int count) {
            tally.bytes.addAndGet(count);
        }

        @Override
        public void onPacketsLost(int count) {
            tally.packetsLost.addAndGet(count);
        }

        @Override
        public void onFault(StreamFault newFault) {
            fault = newFault;
            receiving = false;
            tally.countFault(newFault.cause());
        }
    }
}
