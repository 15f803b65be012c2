package dev.camwall.renderer.map.draw;

import dev.camwall.media.presentation.Point;
import dev.camwall.renderer.map.Marker;
import dev.camwall.renderer.map.Projector;
import dev.camwall.renderer.map.SitePoint;
import dev.camwall.renderer.overlay.Theme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A marker in one view.
 *
 * @param knob where its direction handle is, if it has one
 */
record Pin(Marker marker, Point at, Optional<Point> knob) {
    /** Back to front: the far before the near, and then the selected and the alarmed. */
    static List<Pin> of(List<Marker> markers, Projector projector, boolean editing) {
        List<Pin> pins = new ArrayList<>();
        for (Marker marker : markers) {
            boolean turns = editing && !projector.view().isElevation() && !marker.seesAllRound();
            Optional<Point> knob = turns ? projector.pixel(marker.tip(projector.floor())) : Optional.empty();
            projector.pixel(marker.position()).ifPresent(at -> pins.add(new Pin(marker, at, knob)));
        }
        SitePoint ahead = projector.axes().ahead();
        // In whole millimetres, so that markers at one depth keep the order of their list.
        pins.sort(Comparator.comparingInt(Pin::urgency)
                .thenComparingLong(
                        pin -> -Math.round(1000 * pin.marker.position().dot(ahead))));
        return pins;
    }

    int urgency() {
        return (marker.alarmed() ? 2 : 0) + (marker.selected() ? 1 : 0);
    }

    int stateColor() {
        return switch (marker.state()) {
            case LIVE, IDLE -> Theme.LIVE;
            case STALE, DOWN -> Theme.ALERT;
            case CONNECTING -> Theme.QUIET_TEXT;
        };
    }

    int coneColor() {
        if (marker.alarmed()) {
            return Theme.ALARM;
        }
        return marker.selected() ? Theme.ACCENT : stateColor();
    }
}
