package dev.camwall.media.presentation;

/** What a tile makes of a fisheye's round picture, and in how many parts. */
public enum DewarpKind {
    /** The picture as it comes. */
    ROUND(0, 0),
    /** What an ordinary camera would see. */
    VIRTUAL(1, 1),
    /** All the way round; on a wall, from rim to rim. */
    PANORAMA(1, 1),
    /** Two halves that turn together; on a wall, the whole above a closer look. */
    DOUBLE_PANORAMA(1, 2),
    /** Four virtual cameras. */
    QUAD(2, 2);

    private final int columns;
    private final int rows;

    DewarpKind(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public int parts() {
        return columns * rows;
    }

    public boolean isPanorama() {
        return this == PANORAMA || this == DOUBLE_PANORAMA;
    }
}
