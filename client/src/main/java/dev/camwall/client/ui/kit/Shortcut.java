package dev.camwall.client.ui.kit;

import dev.camwall.renderer.input.Input;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The actions as the operator knows them: by words and a key. Menus, tips, help and keys all come from here. */
public enum Shortcut {
    ENLARGE("Enlarge", "Enter"),
    BACK("Back to the live wall", "Esc"),
    EMPTY_TILE("Empty this tile", "Del"),
    NEXT_LAYOUT("Next layout", "PgDn"),
    PREVIOUS_LAYOUT("Previous layout", "PgUp"),
    TOUR("Pause or resume the tour", "T"),
    RESET("Reset the view", "Home"),
    REPLAY("Replay", "R"),
    PAUSE("Pause or play", "Space"),
    STEP_BACK("One frame back", ","),
    STEP_ON("One frame on", "."),
    SKIP_BACK("5 seconds back", "["),
    SKIP_ON("5 seconds on", "]"),
    SNAPSHOT("Save a snapshot", "S"),
    CLIP("Save a clip", "E"),
    SOUND("Sound on or off", "A"),
    STEER("Steer the camera", "P"),
    ORIGINAL("Original, or effects", "O"),
    REPAINTS("Show what is repainted", "D"),
    ACTIVITY_BOXES("Show what moves", "F12"),
    STATISTICS("Statistics", "I"),
    CLOCK("Clock", "C"),
    FULLSCREEN("Fullscreen", "F11"),
    ACKNOWLEDGE("Acknowledge", "K"),
    SNOOZE("Snooze", "Z"),
    UNDO("Undo the last answer", "U"),
    SHOW_ALARM("Go to its camera", "G"),
    ALARM_VIDEO("Play its video", "Q"),
    CHIME("Chime on or off", "B"),
    QUIT("Quit", "Ctrl+Q");

    public final String words;
    public final String key;

    Shortcut(String words, String key) {
        this.words = words;
        this.key = key;
    }

    public String words(Words language) {
        return language.get("desk.action." + name().toLowerCase(Locale.ROOT));
    }

    /** As the language's keyboards name it. */
    public String key(Words language) {
        return switch (key) {
            case "Enter" -> language.get("desk.key.enter");
            case "Esc" -> language.get("desk.key.escape");
            case "Del" -> language.get("desk.key.delete");
            case "PgDn" -> language.get("desk.key.page_down");
            case "PgUp" -> language.get("desk.key.page_up");
            case "Home" -> language.get("desk.key.home");
            case "Space" -> language.get("desk.key.space");
            case "Ctrl+Q" -> language.get("desk.key.control", "key", "Q");
            default -> key;
        };
    }

    /** Its words and its key. */
    public String tip(Words language) {
        return language.get("desk.keyed", "words", words(language), "key", key(language));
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
                    case F12 -> ACTIVITY_BOXES;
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
