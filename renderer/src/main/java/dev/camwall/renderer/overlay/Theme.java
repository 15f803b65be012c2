package dev.camwall.renderer.overlay;

/** The wall's colours, as ARGB. */
public final class Theme {
    /** Between tiles and beside pictures. */
    public static final int BACKGROUND = 0xFF06080B;

    /** A tile with no picture. */
    public static final int PANEL = 0xFF141920;

    /** A tile with no camera. */
    public static final int EMPTY = 0xFF0C1015;

    public static final int LABEL = 0xA80A0D12;
    public static final int TEXT = 0xFFF1F4F8;
    public static final int QUIET_TEXT = 0xFFA4AEBC;
    public static final int UNLIT = 0xFF343C48;
    public static final int LIVE = 0xFF3DD68C;
    static final int DIM_TO_HALF = 0x80000000;
    static final int STRIP = 0xD80A0D12;

    /** The brightest thing on the wall, with the darkest text on it, so that it reads without colour vision. */
    public static final int ALERT = 0xFFFFC233;

    public static final int TEXT_ON_ALERT = 0xFF14100A;

    /** The selection, and controls that are on or under the pointer. */
    public static final int ACCENT = 0xFF4DA3FF;

    /** Nothing else on the wall has this colour. */
    public static final int REPLAY = 0xFFB45CFF;

    /** The words that name a tile's effects. */
    public static final int EFFECT = 0xFF6FE3F2;

    /** The frame and the strip of an alarm, under white text. */
    public static final int ALARM = 0xFFE01E2D;

    /** Activity. It is told from the frames by its dashes, and needs no colour vision. */
    public static final int ACTIVITY = 0xFF98DCBA;

    /** Under menus and other things to read. */
    public static final int SHEET = 0xFF1A2029;

    public static final int HIGHLIGHT = 0xFF2F3B4C;

    private Theme() {}
}
