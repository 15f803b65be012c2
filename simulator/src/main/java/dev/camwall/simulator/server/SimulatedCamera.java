package dev.camwall.simulator.server;

import dev.camwall.simulator.clip.Clip;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.util.concurrent.EventExecutor;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A running camera: where it is, what it has seen of its clients, and a way to break it. Any thread may call. */
public final class SimulatedCamera {
    final ChannelGroup connections;
    final AtomicInteger viewerCount = new AtomicInteger();
    final AtomicInteger teardownCount = new AtomicInteger();
    final AtomicInteger refusedLoginCount = new AtomicInteger();

    private final CameraSpec spec;
    private final String url;
    private final Clip clip;
    private final Timeline timeline;
    private volatile Fault fault = Fault.NONE;

    SimulatedCamera(CameraSpec spec, String url, Clip clip, Timeline timeline, EventExecutor loop) {
        this.spec = spec;
        this.url = url;
        this.clip = clip;
        this.timeline = timeline;
        connections = new DefaultChannelGroup(loop);
    }

    public String name() {
        return spec.name();
    }

    /** {@code rtsp://HOST:PORT/cam/N}, without a login. */
    public String url() {
        return url;
    }

    /** Sessions now playing. */
    public int viewers() {
        return viewerCount.get();
    }

    /** Sessions that their client ended with TEARDOWN. */
    public int teardowns() {
        return teardownCount.get();
    }

    /** Requests with a wrong login. One with no login is only challenged. */
    public int refusedLogins() {
        return refusedLoginCount.get();
    }

    /** Replaces the present fault. When {@link Fault#DOWN} returns, the camera's sockets are closed. */
    public void inject(Fault fault) {
        this.fault = fault;
        if (fault == Fault.DOWN) {
            connections.close().awaitUninterruptibly(Simulator.CLOSE_WAIT_MILLIS);
        }
    }

    Fault fault() {
        return fault;
    }

    Clip clip() {
        return clip;
    }

    Timeline timeline() {
        return timeline;
    }

    @Nullable
    DigestLogin login() {
        return spec.login();
    }

    @Override
    public String toString() {
        return name() + " at " + url;
    }
}
