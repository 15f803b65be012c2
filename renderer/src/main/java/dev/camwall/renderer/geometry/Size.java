package dev.camwall.renderer.geometry;

/** In pixels. */
public record Size(int width, int height) {
    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
