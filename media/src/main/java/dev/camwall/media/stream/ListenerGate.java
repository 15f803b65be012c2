package dev.camwall.media.stream;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Passes calls on until a fault or until shut, and none after. */
public class ListenerGate implements StreamListener {
    private final StreamListener listener;
    private volatile boolean open = true;
    private final AtomicBoolean faulted = new AtomicBoolean();

    public ListenerGate(StreamListener listener) {
        this.listener = listener;
    }

    /** Any thread. A call that is under way still finishes. */
    public void shut() {
        open = false;
    }

    @Override
    public void onPlaying(Track track) {
        if (open) {
            listener.onPlaying(track);
        }
    }

    @Override
    public void onAccessUnit(AccessUnit unit) {
        if (open) {
            listener.onAccessUnit(unit);
        } else {
            unit.close();
        }
    }

    @Override
    public void onBytes(int count) {
        if (open) {
            listener.onBytes(count);
        }
    }

    @Override
    public void onPacketsLost(int count) {
        if (open) {
            listener.onPacketsLost(count);
        }
    }

    @Override
    public void onStrayBytes(int count) {
        if (open) {
            listener.onStrayBytes(count);
        }
    }

    @Override
    public void onStep(Step step) {
        if (open) {
            listener.onStep(step);
        }
    }

    @Override
    public void onDetour(String why) {
        if (open) {
            listener.onDetour(why);
        }
    }

    @Override
    public void onExchange(Supplier<String> line) {
        if (open) {
            listener.onExchange(line);
        }
    }

    @Override
    public void onFault(StreamFault fault) {
        if (open && !faulted.getAndSet(true)) {
            open = false;
            listener.onFault(fault);
        }
    }
}
