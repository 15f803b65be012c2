package dev.camwall.simulator.stream;

import io.netty.channel.EventLoop;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Plays a stream to one viewer, at the pace that the camera's present fault sets. Loop thread only. */
public final class Playback {
    private final EventLoop loop;
    private final PlaybackSource source;
    private final FrameSender sender;

    private Impairment impairment = Impairment.NONE;
    private SendPolicy policy = new SendPolicies.Live();
    private @Nullable Future<?> timer;

    public Playback(SendQueue queue, PlaybackSource source, Packetizer packetizer) {
        this.loop = queue.channel.eventLoop();
        this.source = source;
        sender = new FrameSender(queue, source, packetizer, now());
    }

    /** Starts sending once the current request has been answered. Playing twice changes nothing. */
    public void play() {
        if (timer == null) {
            source.stream().join(source.timeline().frameAt(now()));
            sender.startAt(firstFrame());
            wakeIn(0);
        }
    }

    public void stop() {
        if (timer != null) {
            timer.cancel(false);
            timer = null;
            source.stream().leave();
            sender.queue.flush();
        }
    }

    /** The RTP-Info parameters of the next frame. */
    public String position() {
        return sender.position();
    }

    /** The latest key frame gives a picture at once, but is a backlog to a viewer that cannot catch up. */
    private long firstFrame() {
        long present = source.timeline().frameAt(now());
        if (!source.catchesUp()) {
            return present;
        }
        return presentPolicy().canCatchUp()
                ? source.stream().latestKeyFrame(present)
                : source.stream().nextKeyFrame(present);
    }

    private SendPolicy presentPolicy() {
        Impairment present = source.impairment().get();
        if (!present.equals(impairment)) {
            impairment = present;
            policy = present.policy.get();
        }
        return policy;
    }

    private void tick() {
        long started = now();
        long waitNanos = presentPolicy().send(sender, started);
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
