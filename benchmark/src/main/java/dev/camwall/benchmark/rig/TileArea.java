package dev.camwall.benchmark.rig;

import java.util.List;
import java.util.stream.IntStream;

/** Where one camera's picture lies on the screen. */
public record TileArea(int x, int y, int width, int height) {
    /** In the grid that camwall makes of a list of cameras, with each picture in the middle of its cell. */
    public static List<TileArea> grid(int cameras) {
        int columns = (int) Math.ceil(Math.sqrt(cameras));
        int rows = (cameras + columns - 1) / columns;
        int width = VirtualScreen.WIDTH / columns & -2;
        int height = VirtualScreen.HEIGHT / columns & -2;
        return IntStream.range(0, cameras)
                .mapToObj(i -> new TileArea(
                        i % columns * VirtualScreen.WIDTH / columns,
                        i / columns * VirtualScreen.HEIGHT / rows + (VirtualScreen.HEIGHT / rows - height) / 2,
                        width,
                        height))
                .toList();
    }
}
