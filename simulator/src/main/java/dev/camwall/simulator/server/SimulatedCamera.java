package dev.camwall.simulator.server;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.ClipCache;
import dev.camwall.simulator.clip.ClipSource;
import dev.camwall.simulator.clip.StreamFormat;
import dev.camwall.simulator.net.Sockets;
import dev.camwall.simulator.ptz.Head;
import dev.camwall.simulator.ptz.PtzCamera;
import dev.camwall.simulator.stream.CameraStream;
import dev.camwall.simulator.stream.Footage;
import dev.camwall.simulator.stream.PlaybackSource;
import dev.camwall.simulator.stream.RtpClock;
import dev.camwall.simulator.stream.Timeline;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.EventExecutor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A running camera: where it is, what it has seen of its clients, and a way to break it. Any thread may call. */
public final class SimulatedCamera {
    private static final int FRAME_MILLIS = 1000 / Clip.FRAMES_PER_SECOND;

    final ChannelGroup connections;
    final AtomicInteger playCount = new AtomicInteger();
    final AtomicInteger teardownCount = new AtomicInteger();
    final AtomicInteger refusedLoginCount = new AtomicInteger();

    private final CameraSpec spec;
    private final InetSocketAddress server;
    private final String url;
    private final @Nullable PtzCamera ptzCamera;
    private final ClipCache clips;
    private final Timeline timeline;
    private final RtpClock clock;
    private final EventExecutor loop;
    private final StreamPair streams;
    /** Read once, so that a frame keeps its time. */
    private final Instant frameZero;

    private final List<Recording> recordings = new CopyOnWriteArrayList<>();
    private volatile Symptoms symptoms = Symptoms.of(Fault.NONE);

    SimulatedCamera(
            CameraSpec spec,
            InetSocketAddress server,
            int number,
            ClipCache clips,
            @Nullable PtzCamera ptzCamera,
            Timeline timeline,
            EventExecutor loop)
            throws IOException {
        this.spec = spec;
        this.server = server;
        InetAddress host =
                server.getAddress().isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : server.getAddress();
        url = "rtsp://" + NetUtil.toSocketAddressString(NetUtil.toAddressString(host), server.getPort()) + "/cam/"
                + number;
        this.clips = clips;
        this.timeline = timeline;
        this.loop = loop;
        clock = new RtpClock(timeline);
        connections = new DefaultChannelGroup(loop);
        this.ptzCamera = ptzCamera;
        frameZero = Instant.now()
                .minusNanos(loop.ticker().nanoTime() - timeline.originNanos())
                .truncatedTo(ChronoUnit.MILLIS);
        streams = ptzCamera == null ? StreamPair.looping(spec, clips) : new StreamPair(ptzCamera.streams(timeline));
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
    public Optional<StreamFormat> format(boolean subStream) {
        return Optional.ofNullable(streams.get(subStream))
                .map(stream -> stream.clipAt(presentFrame()).format());
    }

    public boolean isSteerable() {
        return ptzCamera != null;
    }

    /** Where a steerable camera looks, how it moves, and the orders that it has had. */
    public Head head() {
        if (ptzCamera == null) {
            throw new IllegalStateException(name() + " is not steerable");
        }
        return ptzCamera.head();
    }

    /** Sessions now playing the main stream. */
    public int viewers() {
        return streams.main().viewers();
    }

    /** Sessions now playing the sub stream. */
    public int subViewers() {
        CameraStream stream = streams.get(true);
        return stream == null ? 0 : stream.viewers();
    }

    /** PLAY requests granted so far, on both streams. */
    public int plays() {
        return playCount.get();
    }

    /** The place in the main stream's loop of the frame now being taken, whatever the fault. */
    public int currentFrame() {
        return streams.main().placeInLoop(presentFrame());
    }

    /** How long ago the frame at this place in the main stream's loop was last taken. */
    public long ageNanos(int placeInLoop) {
        long now = loop.ticker().nanoTime();
        long present = timeline.frameAt(now);
        CameraStream main = streams.main();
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

    /** Has the recorder keep its main stream, as if it had begun this long ago. */
    public synchronized Recording recordOn(Recorder recorder, Duration past) {
        // A steerable camera's live stream counts its key frames anew for its viewers.
        CameraStream stream = isSteerable() ? new CameraStream(streams.main().clipAt(0)) : streams.main();
        Recording recording =
                new Recording(this, stream, url + "/recording/" + (recordings.size() + 1), recorder, past);
        recordings.add(recording);
        return recording;
    }

    /** Replaces the present fault. If the new one drops viewers, their sockets are closed when this returns. */
    public void inject(Fault fault) {
        Symptoms injected = Symptoms.of(fault);
        synchronized (this) {
            clock.setRate(injected.impairment().clockRate(), loop.ticker().nanoTime());
            symptoms = injected;
            for (Recording recording : recordings) {
                if (fault == Fault.STALL || fault == Fault.DOWN) {
                    recording.footage.erase(presentFrame() + 1, Footage.OPEN);
                } else {
                    recording.footage.resume(presentFrame());
                }
            }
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
        if (isSteerable() || other.ptz() != null) {
            throw new IllegalArgumentException("A steerable camera's pictures cannot be exchanged");
        }
        ClipSource subSource = other.sub();
        try {
            clips.stock(other.clipSources().toList());
            switchTo(clips.clip(other.main()), subSource == null ? null : clips.clip(subSource), reboot);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** On the loop, so that no frame leaves between the choice of a key frame and the switch. */
    private void switchTo(Clip mainClip, @Nullable Clip subClip, boolean reboot) {
        loop.submit(() -> {
                    if (reboot) {
                        connections.forEach(Sockets::close);
                    }
                    streams.switchTo(mainClip, subClip, presentFrame(), reboot);
                })
                .syncUninterruptibly();
    }

    private void dropViewers() {
        connections.close().awaitUninterruptibly(Simulator.CLOSE_WAIT_MILLIS);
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

    Timeline timeline() {
        return timeline;
    }

    /** The newest frame that had been taken by then. */
    long frameAt(Instant time) {
        return Math.floorDiv(time.toEpochMilli() - frameZero.toEpochMilli(), FRAME_MILLIS);
    }

    Instant timeOf(long frame) {
        return frameZero.plusMillis(frame * FRAME_MILLIS);
    }

    /** They count from 1. */
    @Nullable
    Recording recording(int number) {
        return number > recordings.size() ? null : recordings.get(number - 1);
    }

    CompletableFuture<CameraStream> recordedPictures() {
        return ptzCamera == null ? CompletableFuture.completedFuture(streams.main()) : ptzCamera.homeLoop();
    }

    /** Null for a sub stream that the camera does not have. */
    @Nullable
    PlaybackSource source(boolean subStream) {
        CameraStream stream = streams.get(subStream);
        return stream == null
                ? null
                : new PlaybackSource(
                        stream, streams.main(), timeline, clock, spec.catchesUp(), () -> symptoms.impairment());
    }

    @Override
    public String toString() {
        return name() + " at " + url;
    }
}
