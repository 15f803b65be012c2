package dev.camwall.client.station;

import dev.camwall.client.view.Command;
import dev.camwall.client.view.View;
import java.util.Optional;

/** A few words on what an action has done, where the picture does not say it. */
final class Confirmations {
    private Confirmations() {}

    static Optional<String> of(Command.Action action, View after) {
        return Optional.ofNullable(
                switch (action) {
                    case NEXT_LAYOUT, PREVIOUS_LAYOUT -> after.layout();
                    case RESET -> "View reset";
                    case SOUND -> after.isListening() ? "Sound on" : "Sound off";
                    case TOUR, PAUSE -> ofTour(after);
                    default -> null;
                });
    }

    private static String ofTour(View view) {
        return switch (view.touring()) {
            case RUNNING, HELD -> "Tour running";
            case PAUSED, NONE -> view.canTour() ? "Tour paused" : "This wall has no tour";
        };
    }
}
