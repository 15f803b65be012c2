package dev.camwall.simulator.clip;

import java.nio.ByteBuffer;

/** What the header of a NAL unit says, by table 7-1 of H.264 and of H.265. */
public enum Codec {
    H264,
    H265;

    public int headerBytes() {
        return this == H264 ? 1 : 2;
    }

    public int type(ByteBuffer unit) {
        return this == H264 ? unit.get(0) & 0x1f : unit.get(0) >> 1 & 0x3f;
    }

    public boolean isSlice(ByteBuffer unit) {
        return this == H264 ? isBetween(unit, 1, 5) : isBetween(unit, 0, 31);
    }

    public boolean isSequenceParameterSet(ByteBuffer unit) {
        return type(unit) == (this == H264 ? 7 : 33);
    }

    boolean isParameterSet(ByteBuffer unit) {
        return this == H264 ? isBetween(unit, 7, 8) : isBetween(unit, 32, 34);
    }

    boolean isKey(ByteBuffer unit) {
        return this == H264 ? type(unit) == 5 : isBetween(unit, 16, 21);
    }

    /** An IDR or BLA picture, from which picture order is counted anew. */
    boolean restartsOrder(ByteBuffer unit) {
        return isKey(unit) && type(unit) != 21;
    }

    boolean isReference(ByteBuffer unit) {
        return isSlice(unit) && (this == H264 ? (unit.get(0) & 0x60) != 0 : type(unit) > 14 || type(unit) % 2 == 1);
    }

    /** Whether this unit, coming after a slice, belongs to the next picture (H.264 7.4.1.2.3, H.265 7.4.2.4.4). */
    boolean opensPicture(ByteBuffer unit) {
        if (isSlice(unit)) {
            // In both codecs the first bit of a picture's first slice is set.
            return unit.get(headerBytes()) < 0;
        }
        return this == H264 ? isBetween(unit, 6, 9) : isBetween(unit, 32, 35) || type(unit) == 39;
    }

    private boolean isBetween(ByteBuffer unit, int first, int last) {
        return type(unit) >= first && type(unit) <= last;
    }
}
