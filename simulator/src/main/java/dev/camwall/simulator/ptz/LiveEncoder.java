package dev.camwall.simulator.ptz;

import static dev.camwall.simulator.clip.Clip.KEY_INTERVAL_FRAMES;

import dev.camwall.simulator.clip.ClipSpec;
import dev.camwall.simulator.clip.H264Encoder;
import dev.camwall.simulator.picture.YuvPicture;
import dev.camwall.simulator.stream.LiveFrames;
import dev.camwall.simulator.stream.Timeline;
import io.netty.util.concurrent.Ticker;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One stream of a steerable camera, from its first viewer to its last. The camera's thread encodes; the loop reads. */
final class LiveEncoder implements LiveFrames {
    /** What a camera's two streams share. */
    record Rig(Head head, Viewfinder viewfinder, Timeline timeline, Ticker ticker, ScheduledExecutorService thread) {}

    private static final Logger LOG = LoggerFactory.getLogger(LiveEncoder.class);
    /** Work on a frame starts this long before it is due. */
    private static final long LEAD_NANOS = TimeUnit.MILLISECONDS.toNanos(15);
    /** For viewers with a backlog. Only whole GOPs are forgotten, so what is left can be decoded. */
    private static final int KEPT_FRAMES = 10 * KEY_INTERVAL_FRAMES;

    private final Rig rig;
    private final YuvPicture view;
    private final long first;
    private final ConcurrentNavigableMap<Long, List<byte[]>> frames = new ConcurrentSkipListMap<>();
    /** Every frame before this one is encoded, or was skipped. */
    private volatile long next;

    private volatile boolean stopped;
    private @Nullable H264Encoder encoder;

    private LiveEncoder(Rig rig, ClipSpec size, long first) {
        this.rig = rig;
        this.first = first;
        next = first;
        view = new YuvPicture(size.width(), size.height());
    }

    static LiveEncoder start(Rig rig, ClipSpec size, long first) {
        LiveEncoder started = new LiveEncoder(rig, size, first);
        rig.thread().execute(started::step);
        return started;
    }

    @Override
    public boolean isReady(long frame) {
        return frame < next;
    }

    @Override
    public List<ByteBuffer> nalUnits(long frame) {
        return frames.getOrDefault(frame, List.of()).stream()
                .map(ByteBuffer::wrap)
                .toList();
    }

    @Override
    public void stop() {
        stopped = true;
    }

    private void step() {
        try {
            if (!stopped) {
                shoot(frameToShoot());
                long wait = rig.timeline().dueNanos(next)
                        - LEAD_NANOS
                        - rig.ticker().nanoTime();
                var unused = rig.thread().schedule(this::step, wait, TimeUnit.NANOSECONDS);
                return;
            }
        } catch (IOException | RuntimeException failure) {
            LOG.warn("A steerable camera's stream ended", failure);
        }
        if (encoder != null) {
            encoder.close();
        }
    }

    /** On a busy machine the rate drops, so that the picture does not lag. No key frame is skipped. */
    private long frameToShoot() {
        long present = rig.timeline().frameAt(rig.ticker().nanoTime());
        long nextKey = next + Math.floorMod(first - next, KEY_INTERVAL_FRAMES);
        return Math.max(next, Math.min(present, nextKey));
    }

    private void shoot(long frame) throws IOException {
        if (encoder == null) {
            encoder = new H264Encoder(view.width(), view.height());
        }
        boolean key = (frame - first) % KEY_INTERVAL_FRAMES == 0;
        rig.viewfinder().take(frame, rig.head().position(), view);
        frames.put(frame, encoder.encode(view, key));
        next = frame + 1;
        if (key) {
            frames.headMap(frame - KEPT_FRAMES).clear();
        }
    }
}
