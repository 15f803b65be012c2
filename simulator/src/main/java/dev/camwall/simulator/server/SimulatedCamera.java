package dev.camwall.simulator.server;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.Footage;
import dev.camwall.simulator.clip.Format;
import dev.camwall.simulator.clip.Library;
import dev.camwall.simulator.ptz.Head;
import dev.camwall.simulator.ptz.Turret;
import dev.camwall.simulator.stream.Feed;
import dev.camwall.simulator.stream.RtpClock;
import dev.camwall.simulator.stream.Source;
import dev.camwall.simulator.stream.Timeline;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.EventExecutor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A running camera: where it is, what it has seen of its clients, and a way to break it. Any thread may call. */
public final class SimulatedCamera {
    final ChannelGroup connections;
    final AtomicInteger playCount = new AtomicInteger();
    final AtomicInteger teardownCount = new AtomicInteger();
    final AtomicInteger refusedLoginCount = new AtomicInteger();

    private final CameraSpec spec;
    private final InetSocketAddress server;
    private final String url;
    private final @Nullable Head head;
    private final Library library;
    private final Timeline timeline;
    private final RtpClock clock;
    private final EventExecutor loop;
    private final Feed main;
    private volatile @Nullable Feed sub;
    private volatile Symptoms symptoms = Symptoms.of(Fault.NONE);

    SimulatedCamera(
            CameraSpec spec,
            InetSocketAddress server,
            int number,
            Library library,
            @Nullable Turret turret,
            Timeline timeline,
            EventExecutor loop)
            throws IOException {
        this.spec = spec;
        this.server = server;
        InetAddress host =
                server.getAddress().isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : server.getAddress();
        url = "rtsp://" + NetUtil.toSocketAddressString(NetUtil.toAddressString(host), server.getPort()) + "/cam/"
                + number;
        this.library = library;
        this.timeline = timeline;
        this.loop = loop;
        clock = new RtpClock(timeline);
        connections = new DefaultChannelGroup(loop);
        head = turret == null ? null : turret.head();
        List<Feed> feeds = turret == null ? loops(spec, library) : turret.feeds(timeline);
        main = feeds.get(0);
        sub = feeds.size() > 1 ? feeds.get(1) : null;
    }

    private static List<Feed> loops(CameraSpec spec, Library library) throws IOException {
        Feed main = new Feed(library.clip(spec.main()));
        Footage sub = spec.sub();
        return sub == null ? List.of(main) : List.of(main, new Feed(library.clip(sub)));
    }

    public String name() {
        return spec.name();
    }

    /** {@code rtsp://HOST:PORT/cam/N}, without a login. */
    public String url() {
        return url;
    }

    /** {@code rtsp://HOST:PORT/cam/N/sub}, which answers 404 if there is no sub stream. */
    public String subUrl() {
        return url + "/sub";
    }

    /** Where its RTSP server listens, which may be everywhere. */
    public InetSocketAddress server() {
        return server;
    }

    /** Of the main or the sub stream, as it is now. Empty for a sub stream that the camera does not have. */
    public Optional<Format> format(boolean subStream) {
        return Optional.ofNullable(subStream ? sub : main)
                .map(feed -> feed.clipAt(presentFrame()).format());
    }

    public boolean isSteerable() {
        return head != null;
    }

    /** Where a steerable camera looks, how it moves, and the orders that it has had. */
    public Head head() {
        if (head == null) {
            throw new IllegalStateException(name() + " is not steerable");
        }
        return head;
    }

    /** Sessions now playing the main stream. */
    public int viewers() {
        return main.viewers();
    }

    /** Sessions now playing the sub stream. */
    public int subViewers() {
        Feed feed = sub;
        return feed == null ? 0 : feed.viewers();
    }

    /** PLAY requests granted so far, on both streams. */
    public int plays() {
        return playCount.get();
    }

    /** The place in the main stream's loop of the frame now being taken, whatever the fault. */
    public int currentFrame() {
        return main.placeInLoop(presentFrame());
    }

    /** How long ago the frame at this place in the main stream's loop was last taken. */
    public long ageNanos(int placeInLoop) {
        long now = loop.ticker().nanoTime();
        long present = timeline.frameAt(now);
        int back = Math.floorMod(
                main.placeInLoop(present) - placeInLoop, main.clipAt(present).frames());
        return now - timeline.dueNanos(present - back);
    }

    /** Sessions that their client ended with TEARDOWN. */
    public int teardowns() {
        return teardownCount.get();
    }

    /** Requests with a wrong login. One with no login is only challenged. */
    public int refusedLogins() {
        return refusedLoginCount.get();
    }

    /** Replaces the present fault. If the new one drops viewers, their sockets are closed when this returns. */
    public void inject(Fault fault) {
        Symptoms injected = Symptoms.of(fault);
        synchronized (this) {
            clock.setRate(injected.impairment().clockRate(), loop.ticker().nanoTime());
            symptoms = injected;
        }
        if (injected.dropsViewers()) {
            dropViewers();
        }
    }

    /**
     * Takes the other's pictures, and nothing else of it. The sub stream stays as it is unless the other has one. A clip
     * that this simulator has not yet made is encoded while the caller waits.
     *
     * @param reboot true to drop the viewers and change at once; false to change in their sessions at the next key
     *     frame, which needs the same codec
     * @throws UncheckedIOException if a clip cannot be made
     */
    public void change(CameraSpec other, boolean reboot) {
        if (isSteerable() || other.mount() != null) {
            throw new IllegalArgumentException("A steerable camera's pictures cannot be exchanged");
        }
        Footage subFootage = other.sub();
        try {
            library.stock(other.allFootage().toList());
            switchTo(library.clip(other.main()), subFootage == null ? null : library.clip(subFootage), reboot);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** On the loop, so that no frame leaves between the choice of a key frame and the switch. */
    private void switchTo(Clip mainClip, @Nullable Clip subClip, boolean reboot) {
        loop.submit(() -> {
                    long present = presentFrame();
                    Map<Feed, Clip> changes = new HashMap<>(Map.of(main, mainClip));
                    Feed subFeed = sub;
                    if (subFeed != null && subClip != null) {
                        changes.put(subFeed, subClip);
                    }
                    if (reboot) {
                        dropViewersOnLoop();
                    } else {
                        changes.forEach((feed, clip) -> requireSameCodec(feed.clipAt(present), clip));
                    }
                    changes.forEach((feed, clip) ->
                            feed.switchTo(clip, reboot ? feed.latestKeyFrame(present) : feed.nextKeyFrame(present)));
                    if (subFeed == null && subClip != null) {
                        sub = new Feed(subClip);
                    }
                })
                .syncUninterruptibly();
    }

    private static void requireSameCodec(Clip present, Clip next) {
        if (present.codec() != next.codec()) {
            throw new IllegalArgumentException(
                    "A change from " + present.codec() + " to " + next.codec() + " needs a reboot");
        }
    }

    private void dropViewers() {
        connections.close().awaitUninterruptibly(Simulator.CLOSE_WAIT_MILLIS);
    }

    private void dropViewersOnLoop() {
        connections.forEach(channel -> channel.close().addListener(ChannelFutureListener.FIRE_EXCEPTION_ON_FAILURE));
    }

    Symptoms symptoms() {
        return symptoms;
    }

    CameraSpec spec() {
        return spec;
    }

    long presentFrame() {
        return timeline.frameAt(loop.ticker().nanoTime());
    }

    /** Null for a sub stream that the camera does not have. */
    @Nullable
    Source source(boolean subStream) {
        Feed feed = subStream ? sub : main;
        return feed == null
                ? null
                : new Source(feed, main, timeline, clock, spec.catchesUp(), () -> symptoms.impairment());
    }

    @Override
    public String toString() {
        return name() + " at " + url;
    }
}
