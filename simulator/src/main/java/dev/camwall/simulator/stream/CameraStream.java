package dev.camwall.simulator.stream;

import dev.camwall.simulator.clip.Clip;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** One of a camera's streams: which picture each frame number stands for. Any thread may call. */
public final class CameraStream {
    /** A clip whose loop is counted from the frame at its origin. */
    private record Reel(Clip clip, long origin, double bytesPerSecond) {
        Reel(Clip clip, long origin) {
            this(clip, origin, Packetizer.meanBytesPerSecond(clip));
        }

        int index(long frame) {
            return Math.floorMod(frame - origin, clip.frames());
        }
    }

    private final AtomicInteger viewerCount = new AtomicInteger();
    /** By first frame. Earlier ones stay for viewers with a backlog. */
    private final NavigableMap<Long, Reel> reels = new TreeMap<>();

    private final @Nullable LongFunction<LiveFrames> camera;
    /** Loop thread only. */
    private @Nullable LiveFrames live;

    public CameraStream(Clip clip) {
        this(clip, null);
    }

    /**
     * @param clip if there is a camera, one GOP from it, which describes the stream
     * @param camera starts to encode at a frame, for as long as there are viewers
     */
    public CameraStream(Clip clip, @Nullable LongFunction<LiveFrames> camera) {
        this.camera = camera;
        reels.put(Long.MIN_VALUE, new Reel(clip, 0));
    }

    public int viewers() {
        return viewerCount.get();
    }

    /** Shows a clip from this frame on. Its loop stays in step with the camera's other stream where it can. */
    public synchronized void switchTo(Clip clip, long frame) {
        boolean inStep = clip.isKey(frame) && !clip.parameterSets(frame).isEmpty();
        reels.tailMap(frame).clear();
        reels.put(frame, new Reel(clip, inStep ? 0 : frame));
    }

    public Clip clipAt(long frame) {
        return reelAt(frame).clip();
    }

    public int placeInLoop(long frame) {
        return reelAt(frame).index(frame);
    }

    /** The key frame at or before this frame. */
    public long latestKeyFrame(long frame) {
        Reel reel = reelAt(frame);
        return frame - reel.clip().framesSinceKey(reel.index(frame));
    }

    /** The first key frame after this frame. */
    public long nextKeyFrame(long frame) {
        long next = frame + 1;
        while (latestKeyFrame(next) != next) {
            next++;
        }
        return next;
    }

    /** Loop thread only. The first viewer of a live stream starts it, with a key frame. */
    void join(long presentFrame) {
        if (viewerCount.getAndIncrement() == 0 && camera != null) {
            countFrom(presentFrame);
            live = camera.apply(presentFrame);
        }
    }

    /** Loop thread only. */
    void leave() {
        if (viewerCount.decrementAndGet() == 0 && live != null) {
            live.stop();
            live = null;
        }
    }

    /** False while a frame that is due is still being encoded. */
    boolean isReady(long frame) {
        return live == null || live.isReady(frame);
    }

    double bytesPerSecond(long frame) {
        return reelAt(frame).bytesPerSecond();
    }

    OutgoingFrame frame(long number) {
        Reel reel = reelAt(number);
        int index = reel.index(number);
        Clip clip = reel.clip();
        List<ByteBuffer> units = live == null ? clip.nalUnits(index) : live.nalUnits(number);
        return new OutgoingFrame(number, clip, index, units, clip.displayShift(index), false);
    }

    private synchronized void countFrom(long frame) {
        reels.put(Long.MIN_VALUE, new Reel(clipAt(frame), frame));
    }

    private synchronized Reel reelAt(long frame) {
        return Objects.requireNonNull(reels.floorEntry(frame)).getValue();
    }
}
