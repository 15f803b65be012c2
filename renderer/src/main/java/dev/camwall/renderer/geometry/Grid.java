package dev.camwall.renderer.geometry;

/** Equal cells that fill a screen. */
public record Grid(int columns, int rows) {
    static final int GAP = 2;

    /** Tiles touch the screen's edges and lie two pixels apart. */
    public Rect bounds(Cell cell, Size screen) {
        int left = start(cell.column(), columns, screen.width());
        int top = start(cell.row(), rows, screen.height());
        return new Rect(
                left,
                top,
                start(cell.column() + cell.columns(), columns, screen.width()) - GAP - left,
                start(cell.row() + cell.rows(), rows, screen.height()) - GAP - top);
    }

    /** Even, so that a picture's even sides fill its tile. */
    private static int start(int index, int count, int length) {
        return index == count ? length + GAP : (int) Math.round((length + GAP) * (double) index / count / 2) * 2;
    }
}
