package dev.camwall.simulator.ptz;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.LongSupplier;

/** A camera's three motors, which move it whether or not it is watched. It starts at home. Any thread may call. */
public final class Head {
    public static final Duration UNTIL_STOPPED = Duration.ofNanos(Long.MAX_VALUE);
    private static final int MAX_REMEMBERED = 10_000;

    private final List<Preset> presets;
    private final LongSupplier nanoClock;
    private final Motor pan = new Motor(-1);
    private final Motor tilt = new Motor(-1);
    private final Motor zoom = new Motor(0);
    private final Deque<PtzOrder> orders = new ArrayDeque<>();

    public Head(List<Preset> presets, LongSupplier nanoClock) {
        this.presets = List.copyOf(presets);
        this.nanoClock = nanoClock;
    }

    public List<Preset> presets() {
        return presets;
    }

    /** At full speed, each axis moves by a half in a second. */
    public synchronized Ptz position() {
        long now = nanoClock.getAsLong();
        return new Ptz(pan.position(now), tilt.position(now), zoom.position(now));
    }

    /** What the motors are doing. One that has run into its end goes on pushing, so a lost stop still shows. */
    public synchronized Ptz velocity() {
        long now = nanoClock.getAsLong();
        return new Ptz(pan.velocity(now), tilt.velocity(now), zoom.velocity(now));
    }

    public boolean isMoving() {
        return !velocity().equals(Ptz.ZERO);
    }

    /** The last 10,000 that came over ONVIF, oldest first. An order has taken effect by the time that it is here. */
    public synchronized List<PtzOrder> orders() {
        return List.copyOf(orders);
    }

    public synchronized void drive(Ptz velocity, Duration timeout) {
        long now = nanoClock.getAsLong();
        pan.drive(velocity.pan(), timeout.toNanos(), now);
        tilt.drive(velocity.tilt(), timeout.toNanos(), now);
        zoom.drive(velocity.zoom(), timeout.toNanos(), now);
    }

    public synchronized void goTo(Ptz position, Ptz speed) {
        long now = nanoClock.getAsLong();
        pan.goTo(position.pan(), speed.pan(), now);
        tilt.goTo(position.tilt(), speed.tilt(), now);
        zoom.goTo(position.zoom(), speed.zoom(), now);
    }

    /** Adds to {@link #orders}, and moves nothing. */
    public synchronized void note(PtzOrder order) {
        orders.add(order);
        if (orders.size() > MAX_REMEMBERED) {
            orders.removeFirst();
        }
    }
}
