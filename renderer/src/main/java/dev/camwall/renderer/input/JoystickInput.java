package dev.camwall.renderer.input;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Turns the joysticks that are plugged in into {@link Input}. Main thread. */
public final class JoystickInput {
    /** Linux lists whatever has absolute axes, and a finger on a touch screen is no order to turn. */
    private static final Pattern NO_JOYSTICK =
            Pattern.compile("(?i)touch|trackpad|tablet|mouse|pointer|digitizer|\\bpen\\b|accelerometer|sensor");

    private final Consumer<Input> out;
    private final Map<Integer, Joystick> byPort = new TreeMap<>();
    private Input.Pushed told = Input.Pushed.CENTRED;

    public JoystickInput(Consumer<Input> out) {
        this.out = out;
    }

    public void plug(int port, String name, long nowNanos) {
        unplug(port);
        if (!NO_JOYSTICK.matcher(name).find()) {
            byPort.put(port, new Joystick(name, out, nowNanos));
        }
    }

    public void unplug(int port) {
        Joystick gone = byPort.remove(port);
        if (gone != null) {
            tell();
            gone.unplug();
        }
    }

    public boolean isEmpty() {
        return byPort.isEmpty();
    }

    /** Those to read. */
    public List<Integer> ports() {
        return List.copyOf(byPort.keySet());
    }

    /** Takes ownership of the set of buttons that are down. */
    public void read(int port, float[] axes, BitSet buttons, long nowNanos) {
        Joystick stick = byPort.get(port);
        if (stick != null) {
            stick.read(axes, buttons, nowNanos);
            tell();
        }
    }

    /** Of several that are pushed, the first counts. */
    private void tell() {
        Input.Pushed now = byPort.values().stream()
                .map(Joystick::pushed)
                .filter(pushed -> !pushed.isCentred())
                .findFirst()
                .orElse(Input.Pushed.CENTRED);
        if (!now.equals(told)) {
            told = now;
            out.accept(now);
        }
    }
}
