package dev.camwall.renderer.overlay;

/** The wall's colours, as ARGB. */
public final class Theme {
    /** Between tiles and beside pictures. */
    public static final int BACKGROUND = 0xFF06080B;

    /** A tile with no picture. */
    public static final int PANEL = 0xFF141920;

    static final int LABEL = 0xA80A0D12;
    static final int TEXT = 0xFFF1F4F8;
    static final int QUIET_TEXT = 0xFFA4AEBC;
    static final int UNLIT = 0xFF343C48;
    static final int LIVE = 0xFF3DD68C;
    static final int DIM_TO_HALF = 0x80000000;
    static final int STRIP = 0xD80A0D12;

    /** The brightest thing on the wall, with the darkest text on it, so that it reads without colour vision. */
    static final int ALERT = 0xFFFFC233;

    static final int TEXT_ON_ALERT = 0xFF14100A;

    private Theme() {}
}
