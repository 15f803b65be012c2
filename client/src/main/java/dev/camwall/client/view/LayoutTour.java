package dev.camwall.client.view;

import dev.camwall.client.camera.stream.Presence;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.Tour;
import java.time.Duration;
import java.util.List;

/** Which layout is on a screen, and which come before and after it: the tour's, or with no tour, the file's. */
final class LayoutTour {
    private final List<String> order;
    private final boolean isTour;
    private final Countdown countdown;
    private String present;
    private int position;
    private boolean running;

    LayoutTour(ScreenConfig screen, List<String> layouts) {
        Tour tour = screen.tour();
        isTour = tour != null;
        order = tour != null ? tour.layouts() : layouts;
        countdown = new Countdown(tour != null ? tour.every() : Duration.ZERO);
        present = screen.layout();
        position = order.indexOf(present);
        running = screen.touring();
    }

    String present() {
        return present;
    }

    boolean isTour() {
        return isTour;
    }

    boolean isRunning() {
        return running;
    }

    void setRunning(boolean on) {
        running = isTour && on;
    }

    void show(String layout) {
        running = false;
        if (!layout.equals(present) && order.contains(layout)) {
            position = order.indexOf(layout);
        }
        present = layout;
        countdown.restart();
    }

    String after(int steps) {
        return order.get(positionAfter(steps));
    }

    private int positionAfter(int steps) {
        return Math.floorMod(position < 0 && steps < 0 ? steps : position + steps, order.size());
    }

    void step(int steps) {
        position = positionAfter(steps);
        present = order.get(position);
        countdown.restart();
    }

    void run(long elapsedNanos, boolean held) {
        if (countdown.run(elapsedNanos, held || !running) && running) {
            step(1);
        }
    }

    Presence presenceOfNext() {
        return running ? countdown.ofNext() : Presence.STANDBY;
    }
}
