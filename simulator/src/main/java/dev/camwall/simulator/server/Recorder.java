package dev.camwall.simulator.server;

import dev.camwall.simulator.stream.Impairment;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** What one device's recordings share: its clock, its room for replay sessions, and its fault. Any thread may call. */
public final class Recorder {
    final ChannelGroup connections = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE);
    final AtomicInteger playCount = new AtomicInteger();

    private final int maxSessions;
    private final Supplier<Duration> clockOffset;
    private volatile Symptoms symptoms = Symptoms.of(Fault.NONE);
    private int sessions;
    private int mostSessions;
    private int refusedSessions;

    /** @param clockOffset how far its clock is ahead of this machine's. A change moves all that it has recorded. */
    public Recorder(int maxSessions, Supplier<Duration> clockOffset) {
        this.maxSessions = maxSessions;
        this.clockOffset = clockOffset;
    }

    /** Replay sessions that are set up now. */
    public synchronized int sessions() {
        return sessions;
    }

    /** The most that it has had at once. */
    public synchronized int mostSessions() {
        return mostSessions;
    }

    /** SETUP requests that got 453, since it was full. */
    public synchronized int refusedSessions() {
        return refusedSessions;
    }

    /** PLAY requests granted so far. */
    public int plays() {
        return playCount.get();
    }

    /** Breaks its replay, and not its cameras. Only faults that refuse, ignore or hold back have an effect. */
    public void inject(Fault fault) {
        Symptoms injected = Symptoms.of(fault);
        symptoms = injected;
        if (injected.dropsViewers()) {
            connections.close().awaitUninterruptibly(Simulator.CLOSE_WAIT_MILLIS);
        }
    }

    Symptoms symptoms() {
        return symptoms;
    }

    boolean isSilent() {
        Impairment present = symptoms.impairment();
        return present.equals(Impairment.SILENT) || present.equals(Impairment.BACKED_UP);
    }

    Duration clockOffset() {
        return clockOffset.get();
    }

    /** Returns whether there was room. */
    synchronized boolean admit() {
        if (sessions == maxSessions) {
            refusedSessions++;
            return false;
        }
        sessions++;
        mostSessions = Math.max(mostSessions, sessions);
        return true;
    }

    synchronized void release() {
        sessions--;
    }
}
