package dev.camwall.renderer.geometry;

/** Equal cells that fill a screen. */
public record Grid(int columns, int rows) {
    private static final int GAP = 2;

    /** The squarest grid that holds this many tiles, with no empty row. */
    public static Grid holding(int tiles) {
        int columns = (int) Math.ceil(Math.sqrt(tiles));
        return new Grid(columns, (tiles + columns - 1) / columns);
    }

    /** Cells are numbered in reading order. */
    public Cell cell(int index) {
        return new Cell(index % columns, index / columns);
    }

    /** Tiles touch the screen's edges and lie two pixels apart. */
    public Rect bounds(Cell cell, Size screen) {
        int left = start(cell.column(), columns, screen.width());
        int top = start(cell.row(), rows, screen.height());
        return new Rect(
                left,
                top,
                start(cell.column() + 1, columns, screen.width()) - GAP - left,
                start(cell.row() + 1, rows, screen.height()) - GAP - top);
    }

    /** Even, so that a picture's even sides fill its tile. */
    private static int start(int index, int count, int length) {
        return index == count ? length + GAP : (int) Math.round((length + GAP) * (double) index / count / 2) * 2;
    }
}
