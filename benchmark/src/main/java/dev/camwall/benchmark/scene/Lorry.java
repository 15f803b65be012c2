package dev.camwall.benchmark.scene;

import java.nio.file.Path;

/** The ribbed side of a lorry, so close that it hides everything below a row. It enters at {@link Scene#EVENT}. */
record Lorry(float shade, int top, double passSeconds) implements Layer {
    private static final int LENGTH = 4 * WIDTH;

    @Override
    public Painter open(Path footageFolder) {
        float[] dirt = Texture.blotches(top, 12);
        return (luma, seconds) -> {
            int front = (int) ((seconds - Scene.EVENT) / passSeconds * (LENGTH + WIDTH));
            for (int y = top; y < HEIGHT; y++) {
                float band = y > 300 ? .35f : y > 190 && y < 225 ? .7f : 1;
                for (int x = Math.max(0, front - LENGTH); x < Math.min(WIDTH, front); x++) {
                    int along = front - x;
                    float rib = along % 210 < 14 ? .85f : 1;
                    luma[y * WIDTH + x] = BLACK + shade * band * rib + 3 * dirt[y * WIDTH + along % WIDTH];
                }
            }
        };
    }
}
