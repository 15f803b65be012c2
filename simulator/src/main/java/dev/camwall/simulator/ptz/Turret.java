package dev.camwall.simulator.ptz;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.ClipSpec;
import dev.camwall.simulator.clip.H264Encoder;
import dev.camwall.simulator.clip.Picture;
import dev.camwall.simulator.stream.Feed;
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
public final class Turret {
    private record Prepared(Viewfinder viewfinder, List<Clip> clips) {}

    private final Head head;
    private final Ticker ticker;
    private final List<ClipSpec> streams;
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, new DefaultThreadFactory("camwall-sim-ptz", true));
    private final CompletableFuture<Prepared> prepared;

    /** Starts to paint the panorama, and returns at once. Of the streams' specs, only the sizes count. */
    public Turret(Mount mount, ClipSpec main, @Nullable ClipSpec sub, Ticker ticker) {
        this.ticker = ticker;
        head = new Head(mount.presets(), ticker::nanoTime);
        streams = sub == null ? List.of(main) : List.of(main, sub);
        thread.setKeepAliveTime(1, TimeUnit.SECONDS);
        thread.allowCoreThreadTimeOut(true);
        prepared = CompletableFuture.supplyAsync(() -> prepare(mount), thread);
    }

    public Head head() {
        return head;
    }

    /** Waits for the painting. The main stream's comes first. */
    public List<Feed> feeds(Timeline timeline) throws IOException {
        Prepared ready;
        try {
            ready = prepared.join();
        } catch (CompletionException failure) {
            throw new IOException("Could not paint a steerable camera's view: " + failure.getCause(), failure);
        }
        Shooting.Rig rig = new Shooting.Rig(head, ready.viewfinder(), timeline, ticker, thread);
        List<Feed> feeds = new ArrayList<>();
        for (int index = 0; index < streams.size(); index++) {
            ClipSpec size = streams.get(index);
            feeds.add(new Feed(ready.clips().get(index), first -> Shooting.start(rig, size, first)));
        }
        return feeds;
    }

    private Prepared prepare(Mount mount) {
        Viewfinder viewfinder = new Viewfinder(mount.panorama());
        return new Prepared(
                viewfinder,
                streams.stream().map(size -> homeView(viewfinder, size)).toList());
    }

    /** One GOP, which gives the live stream its description, and the faults that repeat a picture their picture. */
    private static Clip homeView(Viewfinder viewfinder, ClipSpec size) {
        Picture view = new Picture(size.width(), size.height());
        List<List<byte[]>> frames = new ArrayList<>();
        try (H264Encoder encoder = new H264Encoder(size.width(), size.height())) {
            for (int frame = 0; frame < Clip.KEY_INTERVAL_FRAMES; frame++) {
                viewfinder.take(frame, Ptz.ZERO, view);
                frames.add(encoder.encode(view, frame == 0));
            }
        } catch (IOException failure) {
            throw new CompletionException(failure);
        }
        return Clip.ofH264(frames);
    }
}
