package dev.camwall.renderer.map.draw;

import dev.camwall.media.presentation.Point;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.overlay.Theme;

/**
 * Sketches markers. Each state has a shape of its own, and a dark edge that sets it off from a light plan. Lengths are
 * in pixels of an ordinary monitor.
 */
record MarkerArtist(Sketch sketch, float scale) {
    static final double KNOB_RADIUS = 7;

    private static final double RADIUS = 8;
    private static final double EDGE = 1.5;
    private static final double COLLAR = 4.5;
    private static final double PULSE_REACH = 22;
    private static final int DASHES = 6;
    private static final int DARK = Theme.BACKGROUND;

    /** How far the marker reaches, but for its pulse. */
    static double radius(Marker marker) {
        return RADIUS + EDGE + (marker.alarmed() ? COLLAR : 0) + (marker.selected() ? COLLAR : 0);
    }

    /** It spreads and fades, so that the end of one beat joins the start of the next. */
    void pulse(Pin pin, double phase) {
        double held = Math.max(0, Math.min(1, phase));
        double radius = (radius(pin.marker()) + PULSE_REACH * held) * scale;
        sketch.disc(pin.at(), radius, Sketch.withOpacity(Theme.ALARM, 0.45 * (1 - held)));
        sketch.ring(pin.at(), radius, 2.5 * scale, Sketch.withOpacity(Theme.ALARM, 1 - held));
    }

    void knob(Pin pin, Point at) {
        disc(at, KNOB_RADIUS, DARK);
        disc(at, KNOB_RADIUS - EDGE, Theme.TEXT);
        disc(at, 2.5, pin.coneColor());
    }

    void marker(Pin pin) {
        Marker marker = pin.marker();
        double radius = radius(marker);
        if (marker.activity() > 0) {
            dashes(pin.at(), radius + COLLAR - EDGE, marker.activity());
        }
        if (marker.selected()) {
            collar(pin.at(), radius, Theme.ACCENT);
            radius -= COLLAR;
        }
        if (marker.alarmed()) {
            collar(pin.at(), radius, Theme.ALARM);
        }
        state(pin.at(), marker.state(), pin.stateColor());
    }

    /** As round an active tile. They take no room from the names, which would otherwise move as they come and go. */
    private void dashes(Point at, double radius, double strength) {
        sketch.ring(at, (radius + 2.5) * scale, 5.5 * scale, Sketch.withOpacity(DARK, strength));
        for (int dash = 0; dash < DASHES; dash++) {
            double from = 2 * Math.PI * (dash - 0.28) / DASHES;
            double to = 2 * Math.PI * (dash + 0.28) / DASHES;
            sketch.line(
                    beside(at, radius * Math.cos(from), radius * Math.sin(from)),
                    beside(at, radius * Math.cos(to), radius * Math.sin(to)),
                    3 * scale,
                    Sketch.withOpacity(Theme.ACTIVITY, strength));
        }
    }

    private void collar(Point at, double radius, int argb) {
        disc(at, radius, DARK);
        sketch.ring(at, (radius - 1) * scale, (COLLAR - 1.5) * scale, argb);
    }

    private void state(Point at, Marker.State state, int argb) {
        switch (state) {
            case LIVE -> {
                round(at, argb);
                disc(at, 2.8, DARK);
            }
            case CONNECTING -> {
                round(at, argb);
                disc(at, RADIUS - 2, DARK);
                for (int dot = -1; dot <= 1; dot++) {
                    disc(beside(at, 3.2 * dot, 0), 1.1, Theme.TEXT);
                }
            }
            case IDLE -> {
                round(at, argb);
                stroke(at, -3.6, 0.2, -1, 2.8);
                stroke(at, -1, 2.8, 3.6, -2.6);
            }
            case STALE -> {
                square(at, Math.PI / 4, argb);
                stroke(at, 0, -4.2, 0, 0.8);
                disc(beside(at, 0, 4.2), 1.3, DARK);
            }
            case DOWN -> {
                square(at, 0, argb);
                stroke(at, -3.2, -3.2, 3.2, 3.2);
                stroke(at, -3.2, 3.2, 3.2, -3.2);
            }
        }
    }

    private void round(Point at, int argb) {
        disc(at, RADIUS + EDGE, DARK);
        disc(at, RADIUS, argb);
    }

    private void square(Point at, double radians, int argb) {
        sketch.square(at, (RADIUS - 1 + EDGE) * scale, radians, DARK);
        sketch.square(at, (RADIUS - 1) * scale, radians, argb);
    }

    private void disc(Point at, double radius, int argb) {
        sketch.disc(at, radius * scale, argb);
    }

    private void stroke(Point at, double fromX, double fromY, double toX, double toY) {
        sketch.stroke(beside(at, fromX, fromY), beside(at, toX, toY), 2.2 * scale, DARK);
    }

    private Point beside(Point at, double right, double down) {
        return new Point(at.x() + right * scale, at.y() + down * scale);
    }
}
