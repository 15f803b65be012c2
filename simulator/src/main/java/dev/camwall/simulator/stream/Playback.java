package dev.camwall.simulator.stream;

import io.netty.channel.EventLoop;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Plays a stream to one viewer, at the pace that the camera's present fault sets. Loop thread only. */
public final class Playback {
    private final EventLoop loop;
    private final Source source;
    private final Outbox outbox;

    private Impairment impairment = Impairment.NONE;
    private Pace pace = new Paces.Live();
    private @Nullable Future<?> timer;

    public Playback(Link link, Source source, Packetizer packetizer) {
        this.loop = link.channel.eventLoop();
        this.source = source;
        outbox = new Outbox(link, source, packetizer, now());
    }

    /** Starts sending once the current request has been answered. Playing twice changes nothing. */
    public void play() {
        if (timer == null) {
            source.feed().join(source.timeline().frameAt(now()));
            outbox.startAt(firstFrame());
            wakeIn(0);
        }
    }

    public void stop() {
        if (timer != null) {
            timer.cancel(false);
            timer = null;
            source.feed().leave();
            outbox.link.flush();
        }
    }

    /** The RTP-Info parameters of the next frame. */
    public String position() {
        return outbox.position();
    }

    /** The latest key frame gives a picture at once, but is a backlog to a viewer that cannot catch up. */
    private long firstFrame() {
        long present = source.timeline().frameAt(now());
        if (!source.catchesUp()) {
            return present;
        }
        return presentPace().canCatchUp()
                ? source.feed().latestKeyFrame(present)
                : source.feed().nextKeyFrame(present);
    }

    private Pace presentPace() {
        Impairment present = source.impairment().get();
        if (!present.equals(impairment)) {
            impairment = present;
            pace = present.pace.get();
        }
        return pace;
    }

    private void tick() {
        long started = now();
        long waitNanos = presentPace().send(outbox, started);
        // A write may have closed the channel, and so stopped this playback.
        if (timer != null) {
            wakeIn(started + waitNanos - now());
        }
    }

    private void wakeIn(long nanos) {
        timer = loop.schedule(this::tick, nanos, TimeUnit.NANOSECONDS);
    }

    private long now() {
        return loop.ticker().nanoTime();
    }
}
