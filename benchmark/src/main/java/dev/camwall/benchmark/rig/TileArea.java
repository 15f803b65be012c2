package dev.camwall.benchmark.rig;

import java.util.List;
import java.util.stream.IntStream;

/** Where one camera's picture lies on the screen. */
public record TileArea(int x, int y, int width, int height) {
    /** In the grid that camwall makes of a list of cameras, with each picture in the middle of its cell. */
    public static List<TileArea> grid(int cameras) {
        return grid(cameras, VirtualScreen.HEIGHT);
    }

    /** The same in only the upper part of the screen. */
    static List<TileArea> grid(int cameras, int screenHeight) {
        int columns = (int) Math.ceil(Math.sqrt(cameras));
        int rows = (cameras + columns - 1) / columns;
        int width = Math.min(
                        VirtualScreen.WIDTH / columns, screenHeight * VirtualScreen.WIDTH / VirtualScreen.HEIGHT / rows)
                & -2;
        int height = Math.min(VirtualScreen.HEIGHT / columns, screenHeight / rows) & -2;
        return IntStream.range(0, cameras)
                .mapToObj(i -> new TileArea(
                        i % columns * VirtualScreen.WIDTH / columns + (VirtualScreen.WIDTH / columns - width) / 2,
                        i / columns * screenHeight / rows + (screenHeight / rows - height) / 2,
                        width,
                        height))
                .toList();
    }
}
