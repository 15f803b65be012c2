package dev.camwall.renderer.input;

import java.util.BitSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Makes sense of one joystick's readings. Its first two axes are the stick. Of the others, the first that rests in the
 * middle zooms: that is the twist, where a trigger or a throttle rests at an end. Main thread.
 */
final class Joystick {
    private static final double DEAD_ZONE = 0.15;
    /** Pushing a stick twists it a little. */
    private static final double TWIST_DEAD_ZONE = 0.25;

    private static final double NEAR_THE_END = 0.9;
    private static final int STEPS = 20;
    private static final long SETTLE_NANOS = 300_000_000;

    private final String name;
    private final Consumer<Input> out;
    private final BitSet resting = new BitSet();
    private final BitSet stirred = new BitSet();
    private float[] atRest = {};
    private BitSet buttons = new BitSet();
    private Input.Pushed pushed = Input.Pushed.CENTRED;
    private long offCentreNanos;

    Joystick(String name, Consumer<Input> out, long nowNanos) {
        this.name = name;
        this.out = out;
        offCentreNanos = nowNanos;
    }

    /** Axes are from -1 to 1, and grow to the right, towards the operator and clockwise. */
    void read(float[] axes, BitSet down, long nowNanos) {
        if (!isReady()) {
            settle(axes, nowNanos);
        } else if (axes.length != atRest.length) {
            pushed = Input.Pushed.CENTRED;
        } else {
            pushed = new Input.Pushed(share(axes[0], DEAD_ZONE), share(-axes[1], DEAD_ZONE), twist(axes));
            down.stream()
                    .filter(button -> !buttons.get(button))
                    .forEach(button -> out.accept(new Input.StickButton(button + 1)));
        }
        buttons = down;
    }

    /** A stick may be held while it is plugged in, and some read -1 on every axis until they are first touched. */
    private void settle(float[] axes, long nowNanos) {
        if (axes.length < 2 || share(axes[0], DEAD_ZONE) != 0 || share(axes[1], DEAD_ZONE) != 0) {
            offCentreNanos = nowNanos;
        } else if (nowNanos - offCentreNanos >= SETTLE_NANOS) {
            atRest = axes.clone();
            IntStream.range(2, axes.length)
                    .filter(axis -> share(axes[axis], TWIST_DEAD_ZONE) == 0)
                    .forEach(resting::set);
            out.accept(new Input.Plugged(name, true));
        }
    }

    /** Some triggers read 0 until their first report. No twist leaps from there to its end. */
    private double twist(float[] axes) {
        for (int axis = 2; axis < axes.length; axis++) {
            if (!stirred.get(axis) && axes[axis] != atRest[axis]) {
                stirred.set(axis);
                resting.set(axis, resting.get(axis) && Math.abs(axes[axis]) < NEAR_THE_END);
            }
        }
        return resting.isEmpty() ? 0 : share(axes[resting.nextSetBit(0)], TWIST_DEAD_ZONE);
    }

    /** Fine near the middle, and in steps, so that a trembling hand sends a camera no stream of orders. */
    private static double share(float axis, double deadZone) {
        double beyond = Math.min(1, (Math.abs(axis) - deadZone) / (1 - deadZone));
        return beyond > 0 ? Math.copySign(Math.max(1, Math.rint(beyond * beyond * STEPS)) / STEPS, axis) : 0;
    }

    private boolean isReady() {
        return atRest.length > 0;
    }

    Input.Pushed pushed() {
        return pushed;
    }

    void unplug() {
        if (isReady()) {
            out.accept(new Input.Plugged(name, false));
        }
    }
}
