package dev.camwall.simulator.ptz;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.ClipSpec;
import dev.camwall.simulator.clip.H264Encoder;
import dev.camwall.simulator.picture.YuvPicture;
import dev.camwall.simulator.stream.CameraStream;
import dev.camwall.simulator.stream.Timeline;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.Ticker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A steerable camera's head and streams. One thread paints and encodes both streams, and it ends by itself a second after
 * the last viewer has left, so there is nothing to close.
 */
public final class PtzCamera {
    private record Prepared(Viewfinder viewfinder, List<Clip> clips) {}

    private final Head head;
    private final Ticker ticker;
    private final List<ClipSpec> sizes;
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, new DefaultThreadFactory("camwall-sim-ptz", true));
    private final CompletableFuture<Prepared> prepared;
    private final ClipSpec panorama;
    private @Nullable CompletableFuture<CameraStream> homeLoop;

    /** Starts to paint the panorama, and returns at once. Of the streams' specs, only the sizes count. */
    public PtzCamera(PtzSpec ptz, ClipSpec main, @Nullable ClipSpec sub, Ticker ticker) {
        this.ticker = ticker;
        panorama = ptz.panorama();
        head = new Head(ptz.presets(), ticker::nanoTime);
        sizes = sub == null ? List.of(main) : List.of(main, sub);
        thread.setKeepAliveTime(1, TimeUnit.SECONDS);
        thread.allowCoreThreadTimeOut(true);
        prepared = CompletableFuture.supplyAsync(() -> prepare(ptz), thread);
    }

    public Head head() {
        return head;
    }

    /** Waits for the painting. The main stream's comes first. */
    public List<CameraStream> streams(Timeline timeline) throws IOException {
        Prepared ready;
        try {
            ready = prepared.join();
        } catch (CompletionException failure) {
            throw new IOException("Could not paint a steerable camera's view: " + failure.getCause(), failure);
        }
        LiveEncoder.Rig rig = new LiveEncoder.Rig(head, ready.viewfinder(), timeline, ticker, thread);
        List<CameraStream> streams = new ArrayList<>();
        for (int index = 0; index < sizes.size(); index++) {
            ClipSpec size = sizes.get(index);
            streams.add(new CameraStream(ready.clips().get(index), first -> LiveEncoder.start(rig, size, first)));
        }
        return streams;
    }

    /** The main stream of a camera that stays at home, which stands for its past. The first call starts to encode it. */
    public synchronized CompletableFuture<CameraStream> homeLoop() {
        if (homeLoop == null) {
            int frames = panorama.subject().frames();
            // Whole GOPs, so that the key frames are where the live stream's description has them.
            int whole = frames % Clip.KEY_INTERVAL_FRAMES == 0 ? frames : 2 * frames;
            homeLoop = CompletableFuture.supplyAsync(
                    () -> new CameraStream(homeView(new Viewfinder(panorama), sizes.get(0), whole)),
                    work -> new DefaultThreadFactory("camwall-sim-encode", true)
                            .newThread(work)
                            .start());
        }
        return homeLoop;
    }

    /** One GOP for each stream gives it its description, and the faults that repeat a picture their picture. */
    private Prepared prepare(PtzSpec ptz) {
        Viewfinder viewfinder = new Viewfinder(ptz.panorama());
        return new Prepared(
                viewfinder,
                sizes.stream()
                        .map(size -> homeView(viewfinder, size, Clip.KEY_INTERVAL_FRAMES))
                        .toList());
    }

    private static Clip homeView(Viewfinder viewfinder, ClipSpec size, int frames) {
        YuvPicture view = new YuvPicture(size.width(), size.height());
        try {
            return H264Encoder.encodeLoop(view, frames, frame -> viewfinder.take(frame, Ptz.ZERO, view));
        } catch (IOException failure) {
            throw new CompletionException(failure);
        }
    }
}
