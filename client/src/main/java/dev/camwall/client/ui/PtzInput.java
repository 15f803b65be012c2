package dev.camwall.client.ui;

import dev.camwall.media.control.Velocity;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** All that one operator is holding, as one velocity: keys, the mouse's button, its wheel and a joystick. */
final class PtzInput {
    /** Of the way from a tile's centre to its edge. */
    private static final double DEAD_ZONE = 0.08;

    private static final int STEPS = 20;
    private static final double WHEEL_SPEED = 0.7;
    private static final long NOTCH_NANOS = 200_000_000;
    /** A wheel that was spun does not zoom on and on. */
    private static final long MOST_WHEEL_NANOS = 600_000_000;

    private final HeldKeys keys = new HeldKeys();
    private Velocity pointer = Velocity.STILL;
    private boolean pointing;
    private double wheel;
    private long wheelUntilNanos;
    private Velocity stick = Velocity.STILL;
    private boolean stickIsSpent;

    void press(Input stroke, Velocity direction, boolean fast, long nowNanos) {
        keys.press(stroke, direction, fast, nowNanos);
    }

    /** Of every input, whatever else it does. */
    void hear(Input input, long nowNanos) {
        if (input instanceof Input.Pressed key) {
            keys.hear(key.repeat(), nowNanos);
        } else if (input instanceof Input.Typed key) {
            keys.hear(key.repeat(), nowNanos);
        } else if (input instanceof Input.Released released) {
            keys.hear(false, nowNanos);
            keys.release(released.stroke());
        } else if (input instanceof Input.Clicked click && !click.down()) {
            lift();
        } else if (input instanceof Input.Pushed pushed) {
            stick = new Velocity(pushed.right(), pushed.up(), pushed.closer());
            stickIsSpent &= !stick.isStill();
        }
    }

    /** Towards the pointer, and the faster the nearer that is to the tile's edge. */
    void point(Rect tile, int x, int y) {
        pointing = true;
        double right = x - (tile.x() + tile.width() / 2.0);
        double up = tile.y() + tile.height() / 2.0 - y;
        double reach = 2 * Math.max(Math.abs(right) / tile.width(), Math.abs(up) / tile.height());
        if (reach <= DEAD_ZONE) {
            pointer = Velocity.STILL;
            return;
        }
        double steps = Math.max(1, STEPS * Math.pow(Math.min(1, (reach - DEAD_ZONE) / (1 - DEAD_ZONE)), 1.5));
        double longer = Math.max(Math.abs(right), Math.abs(up));
        pointer = new Velocity(Math.rint(steps * right / longer) / STEPS, Math.rint(steps * up / longer) / STEPS, 0);
    }

    boolean isPointing() {
        return pointing;
    }

    private void lift() {
        pointing = false;
        pointer = Velocity.STILL;
    }

    /** A wheel has no release, so each notch zooms for a moment. */
    void turnWheel(double notches, long nowNanos) {
        if (notches != 0) {
            double speed = Math.copySign(WHEEL_SPEED, notches);
            long left = speed == wheel ? Math.max(0, wheelUntilNanos - nowNanos) : 0;
            wheel = speed;
            wheelUntilNanos = nowNanos + (long) Math.min(MOST_WHEEL_NANOS, left + Math.abs(notches) * NOTCH_NANOS);
        }
    }

    boolean isStickPushed() {
        return !stickIsSpent && !stick.isStill();
    }

    /** Nothing that is held now counts again until it is pressed afresh, or the stick has been back at its centre. */
    void letGo() {
        keys.clear();
        lift();
        wheel = 0;
        stickIsSpent = !stick.isStill();
    }

    Velocity velocity(long nowNanos) {
        List<Velocity> parts = Stream.concat(
                        keys.velocities(nowNanos),
                        Stream.of(
                                pointer,
                                new Velocity(0, 0, nowNanos - wheelUntilNanos < 0 ? wheel : 0),
                                stickIsSpent ? Velocity.STILL : stick))
                .toList();
        return new Velocity(sum(parts, Velocity::pan), sum(parts, Velocity::tilt), sum(parts, Velocity::zoom));
    }

    private static double sum(List<Velocity> parts, ToDoubleFunction<Velocity> axis) {
        return Math.max(-1, Math.min(1, parts.stream().mapToDouble(axis).sum()));
    }
}
