package dev.camwall.simulator.picture;

/** Scales a window of one plane to the whole of another. Its edges may lie between samples, so a slow pan is smooth. */
final class PlaneScaler {
    private PlaneScaler() {}

    /** Bilinear. The window is in fractions of the source. */
    static void scale(byte[] from, int fromWidth, byte[] to, int toWidth, double left, double top, double size) {
        int[] columns = places(fromWidth, toWidth, left, size);
        int[] rows = places(from.length / fromWidth, to.length / toWidth, top, size);
        int firstColumn = columns[0] >> 8;
        int[] line = new int[(columns[toWidth - 1] >> 8) + 2 - firstColumn];
        for (int y = 0; y < rows.length; y++) {
            int upper = (rows[y] >> 8) * fromWidth + firstColumn;
            int down = rows[y] & 255;
            for (int x = 0; x < line.length; x++) {
                line[x] = (from[upper + x] & 255) * (256 - down) + (from[upper + fromWidth + x] & 255) * down;
            }
            for (int x = 0; x < toWidth; x++) {
                int at = (columns[x] >> 8) - firstColumn;
                int across = columns[x] & 255;
                to[y * toWidth + x] = (byte) ((line[at] * (256 - across) + line[at + 1] * across + 32768) >> 16);
            }
        }
    }

    /** For each sample of the target, its place in the source in 256ths, short of the last so that it has a neighbour. */
    private static int[] places(int fromLength, int toLength, double start, double size) {
        int[] places = new int[toLength];
        for (int index = 0; index < toLength; index++) {
            double place = (start + size * (index + 0.5) / toLength) * fromLength - 0.5;
            places[index] = Math.max(0, Math.min((fromLength - 1) * 256 - 1, (int) (place * 256)));
        }
        return places;
    }
}
