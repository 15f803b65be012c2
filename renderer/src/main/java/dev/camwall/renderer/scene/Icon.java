package dev.camwall.renderer.scene;

import java.util.Arrays;
import java.util.List;

/** Small pictures, as lines through points on a grid of 24 by 24. A semicolon lifts the pen. */
public enum Icon {
    ENLARGE("4 9 4 4 9 4; 15 4 20 4 20 9; 20 15 20 20 15 20; 9 20 4 20 4 15"),
    SHRINK("4 9 9 9 9 4; 15 4 15 9 20 9; 20 15 15 15 15 20; 9 20 9 15 4 15"),
    REPLAY("12 7 5 12 12 17 12 7; 20 7 13 12 20 17 20 7"),
    SNAPSHOT(
            "3 8 7 8 9 5 15 5 17 8 21 8 21 19 3 19 3 8; 12 10 14.1 10.9 15 13 14.1 15.1 12 16 9.9 15.1 9 13 9.9 10.9 12 10"),
    SAVE("12 4 12 15; 7 10 12 15 17 10; 4 16 4 20 20 20 20 16"),
    SOUND("4 9 8 9 12 5 12 19 8 15 4 15 4 9; 16 9 17 12 16 15; 19 6 21 10 21 14 19 18"),
    MENU("5 7 19 7; 5 12 19 12; 5 17 19 17"),
    PLAY("8 5 19 12 8 19 8 5"),
    PLAY_BACK("16 5 5 12 16 19 16 5"),
    PAUSE("8 6 8 18; 9 6 9 18; 15 6 15 18; 16 6 16 18"),
    STEP_BACK("6 6 6 18; 18 6 10 12 18 18 18 6"),
    STEP_ON("18 6 18 18; 6 6 14 12 6 18 6 6"),
    PREVIOUS_ALARM("11 6 5 12 11 18; 17 5 17 13; 17 18 17 18.5"),
    NEXT_ALARM("13 6 19 12 13 18; 7 5 7 13; 7 18 7 18.5"),
    CALENDAR("4 6 20 6 20 20 4 20 4 6; 4 11 20 11; 8 3 8 7; 16 3 16 7"),
    FOLDER("3 5 9 5 11 8 21 8 21 19 3 19 3 5"),
    TILES("4 5 20 5 20 19 4 19 4 5; 12 5 12 19; 4 12 20 12"),
    TICKED("4 4 20 4 20 20 4 20 4 4; 8 12 11 15.5 16 8.5"),
    UNTICKED("4 4 20 4 20 20 4 20 4 4"),
    CAMERA("3 7 15 7 15 17 3 17 3 7; 15 11 21 8 21 16 15 13"),
    BELL("4 17 6 14 6 9 8 5.5 12 4 16 5.5 18 9 18 14 20 17 4 17; 10 20.5 14 20.5"),
    MINUS("6 12 18 12"),
    STEER("12 3 12 21; 3 12 21 12; 9 6 12 3 15 6; 9 18 12 21 15 18; 6 9 3 12 6 15; 18 9 21 12 18 15"),
    PRESETS("6 21 6 4 18 4 15 8.5 18 13 6 13"),
    LEFT("15 5 8 12 15 19"),
    RIGHT("9 5 16 12 9 19"),
    UP("5 15 12 8 19 15"),
    DOWN("5 9 12 16 19 9"),
    CENTRE("12 6 12 18; 6 12 18 12"),
    PERSON("12 4 14.5 5 15.5 7.5 14.5 10 12 11 9.5 10 8.5 7.5 9.5 5 12 4; 5 20 5.5 17 8 14.5 16 14.5 18.5 17 19 20"),
    NOTE("5 4 19 4 19 20 5 20 5 4; 9 9 15 9; 9 12.5 15 12.5; 9 16 12 16"),
    HELP("8 8 9 5.5 12 4.5 15 5.5 16 8 15 10.5 12 12.5 12 15; 12 19 12 19.5"),
    CLOSE("6 6 18 18; 18 6 6 18");

    public static final int GRID = 24;

    private final String path;

    Icon(String path) {
        this.path = path;
    }

    /** Each is x, y, x, y and so on. */
    public List<double[]> strokes() {
        return Arrays.stream(path.split("; "))
                .map(stroke -> Arrays.stream(stroke.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
    }
}
