package dev.camwall.benchmark.rig;

import java.util.List;
import java.util.stream.IntStream;

/** Reads the tiles of a grid that may have made room, of any height, at the foot of the screen. */
public final class TileFinder {
    private static final int HIGHEST_FOOT = 240;
    private static final int STEP = 2;

    private final VirtualScreen screen;
    private final List<List<TileArea>> grids;
    /** For each tile, the grid in which it was last read. */
    private final int[] last;

    public TileFinder(VirtualScreen screen, int cameras) {
        this.screen = screen;
        grids = IntStream.rangeClosed(0, HIGHEST_FOOT / STEP)
                .mapToObj(foot -> TileArea.grid(cameras, VirtualScreen.HEIGHT - foot * STEP))
                .toList();
        last = new int[cameras];
    }

    /** The number of the frame on each tile, or -1. */
    public int[] numbers() {
        return IntStream.range(0, last.length).map(this::number).toArray();
    }

    private int number(int tile) {
        for (int tried = 0; tried < grids.size(); tried++) {
            int grid = (last[tile] + tried) % grids.size();
            int number = screen.numberAt(grids.get(grid).get(tile));
            if (number >= 0) {
                last[tile] = grid;
                return number;
            }
        }
        return -1;
    }
}
