package dev.camwall.simulator.prop;

import dev.camwall.simulator.model.Material;
import dev.camwall.simulator.model.ModelSpace;
import java.util.Map;
import java.util.Objects;

/** The few block letters that the scenes' signs need. A word is centred on x, and reads right when looking along z. */
public final class Lettering {
    private static final int ROWS = 5;
    private static final int COLUMNS = 3;
    /** Rows from the top. */
    private static final Map<Character, String> LETTERS = Map.of(
            'A', "### #.# ### #.# #.#",
            'E', "### #.. ##. #.. ###",
            'F', "### #.. ##. #.. #..",
            'H', "#.# #.# ### #.# #.#",
            'I', "### .#. .#. .#. ###",
            'L', "#.. #.. #.. #.. ###",
            'O', "### #.# #.# #.# ###",
            'P', "### #.# ### #.. #..",
            'S', "### #.. ### ..# ###",
            'T', "### .#. .#. .#. .#.");

    private interface Dot {
        void paint(double left, double bottom, double side);
    }

    private Lettering() {}

    public static void onWall(ModelSpace place, String word, double height, Material paint) {
        spell(word, height, (x, y, side) -> place.wall(x, 0, x + side, 0, y, y + side, paint));
    }

    public static void onFloor(ModelSpace place, String word, double height, Material paint) {
        spell(word, height, (x, z, side) -> place.floor(x, z, x + side, z + side, 0, paint));
    }

    private static void spell(String word, double height, Dot dot) {
        double side = height / ROWS;
        int pitch = COLUMNS + 1;
        double start = -side * (pitch * word.length() - 1) / 2;
        for (int letter = 0; letter < word.length(); letter++) {
            String dots = Objects.requireNonNull(LETTERS.get(word.charAt(letter)), word);
            for (int at = dots.indexOf('#'); at >= 0; at = dots.indexOf('#', at + 1)) {
                int row = at / pitch;
                dot.paint(start + side * (pitch * letter + at % pitch), height - side * (row + 1), side);
            }
        }
    }
}
