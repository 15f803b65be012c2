package dev.camwall.media.stream;

import java.util.function.Supplier;

/** Passes every call on. A subclass overrides those that it has a stake in. */
public abstract class ForwardingListener implements StreamListener {
    private final StreamListener next;

    protected ForwardingListener(StreamListener next) {
        this.next = next;
    }

    @Override
    public void onPlaying(Track track) {
        next.onPlaying(track);
    }

    @Override
    public void onAccessUnit(AccessUnit unit) {
        next.onAccessUnit(unit);
    }

    @Override
    public void onBytes(int count) {
        next.onBytes(count);
    }

    @Override
    public void onPacketsLost(int count) {
        next.onPacketsLost(count);
    }

    @Override
    public void onStrayBytes(int count) {
        next.onStrayBytes(count);
    }

    @Override
    public void onStep(Step step) {
        next.onStep(step);
    }

    @Override
    public void onDetour(String why) {
        next.onDetour(why);
    }

    @Override
    public void onExchange(Supplier<String> line) {
        next.onExchange(line);
    }

    @Override
    public void onFault(StreamFault fault) {
        next.onFault(fault);
    }
}
