package dev.camwall.client.ui.kit;

import dev.camwall.client.view.Command.Action;
import dev.camwall.renderer.input.Input;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/** The actions as the operator knows them: by words and a key. Menus, tips, help and keys all come from here. */
public enum Shortcut {
    ENLARGE(Action.ENLARGE, "Enlarge", "Enter"),
    BACK(Action.BACK, "Back to the live wall", "Esc"),
    EMPTY_TILE(Action.EMPTY_TILE, "Empty this tile", "Del"),
    NEXT_LAYOUT(Action.NEXT_LAYOUT, "Next layout", "PgDn"),
    PREVIOUS_LAYOUT(Action.PREVIOUS_LAYOUT, "Previous layout", "PgUp"),
    TOUR(Action.TOUR, "Pause or resume the tour", "T"),
    RESET(Action.RESET, "Reset the view", "Home"),
    REPLAY(Action.REPLAY, "Replay", "R"),
    PAUSE(Action.PAUSE, "Pause or play", "Space"),
    STEP_BACK(Action.STEP_BACK, "One frame back", ","),
    STEP_ON(Action.STEP_ON, "One frame on", "."),
    SKIP_BACK(Action.SKIP_BACK, "5 seconds back", "["),
    SKIP_ON(Action.SKIP_ON, "5 seconds on", "]"),
    SNAPSHOT(Action.SNAPSHOT, "Save a snapshot", "S"),
    CLIP(Action.CLIP, "Save a clip", "E"),
    SOUND(Action.SOUND, "Sound on or off", "A"),
    STEER(Action.STEER, "Steer the camera", "P"),
    ORIGINAL(Action.ORIGINAL, "Original, or effects", "O"),
    REPAINTS(Action.REPAINTS, "Show what is repainted", "D"),
    STATISTICS(Action.STATISTICS, "Statistics", "I"),
    CLOCK(Action.CLOCK, "Clock", "C"),
    FULLSCREEN(Action.FULLSCREEN, "Fullscreen", "F11"),
    ACKNOWLEDGE(Action.ACKNOWLEDGE, "Acknowledge", "K"),
    SNOOZE(Action.SNOOZE, "Snooze", "Z"),
    SHOW_ALARM(Action.SHOW_ALARM, "Go to its camera", "G"),
    CHIME(Action.CHIME, "Chime on or off", "B"),
    QUIT(Action.QUIT, "Quit", "Ctrl+Q");

    public final Action action;
    public final String words;
    public final String key;

    Shortcut(Action action, String words, String key) {
        this.action = action;
        this.words = words;
        this.key = key;
    }

    public static Optional<Shortcut> typed(int character) {
        String name = character == ' ' ? "Space" : Character.toString(character);
        return Arrays.stream(values())
                .filter(each -> each.key.equalsIgnoreCase(name))
                .findFirst();
    }

    public static Optional<Shortcut> pressed(Input.Key key) {
        return Optional.ofNullable(
                switch (key) {
                    case ENTER -> ENLARGE;
                    case ESCAPE -> BACK;
                    case DELETE -> EMPTY_TILE;
                    case PAGE_DOWN -> NEXT_LAYOUT;
                    case PAGE_UP -> PREVIOUS_LAYOUT;
                    case HOME -> RESET;
                    case F11 -> FULLSCREEN;
                    case Q -> QUIT;
                    default -> null;
                });
    }

    public boolean needsCamera() {
        return Set.of(ENLARGE, REPLAY, SNAPSHOT, CLIP, SOUND, STEER, ORIGINAL).contains(this);
    }

    /** A key that is held down must not fill the disk or make the wall flicker. */
    public boolean repeats() {
        return Set.of(STEP_BACK, STEP_ON, SKIP_BACK, SKIP_ON).contains(this);
    }
}
