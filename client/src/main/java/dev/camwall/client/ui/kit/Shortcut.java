package dev.camwall.client.ui.kit;

import dev.camwall.renderer.input.Input;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The actions as the operator knows them: by words and a key. Menus, tips, help and keys all come from here. */
public enum Shortcut {
    ENLARGE("Enter"),
    BACK("Esc"),
    EMPTY_TILE("Del"),
    NEXT_LAYOUT("PgDn"),
    PREVIOUS_LAYOUT("PgUp"),
    TOUR("T"),
    RESET("Home"),
    REPLAY("R"),
    PAUSE("Space"),
    STEP_BACK(","),
    STEP_ON("."),
    SKIP_BACK("["),
    SKIP_ON("]"),
    SNAPSHOT("S"),
    CLIP("E"),
    SOUND("A"),
    STEER("P"),
    ORIGINAL("O"),
    REPAINTS("D"),
    ACTIVITY_BOXES("F12"),
    STATISTICS("I"),
    CLOCK("C"),
    FULLSCREEN("F11"),
    ACKNOWLEDGE("K"),
    SNOOZE("Z"),
    UNDO("U"),
    SHOW_ALARM("G"),
    ALARM_VIDEO("Q"),
    CHIME("B"),
    QUIT("Ctrl+Q");

    public final String key;

    Shortcut(String key) {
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
        return language.keyed(words(language), key(language));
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
