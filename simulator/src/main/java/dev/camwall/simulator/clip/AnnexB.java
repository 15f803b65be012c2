package dev.camwall.simulator.clip;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Cuts a byte stream into NAL units and pictures. */
final class AnnexB {
    private AnnexB() {}

    /** Units follow 00 00 01, and none ends in a zero byte. */
    static List<byte[]> units(byte[] stream) {
        List<byte[]> units = new ArrayList<>();
        int end = stream.length;
        for (int at = end - 3; at >= 0; at--) {
            if (stream[at] == 0 && stream[at + 1] == 0 && stream[at + 2] == 1) {
                while (stream[end - 1] == 0) {
                    end--;
                }
                units.add(Arrays.copyOfRange(stream, at + 3, end));
                end = at;
            }
        }
        Collections.reverse(units);
        return units;
    }

    /** Leaves out units that are only a header, such as an end of sequence, and a tail that has no slice. */
    static List<List<byte[]>> pictures(byte[] stream, Codec codec) {
        List<List<byte[]>> pictures = new ArrayList<>();
        List<byte[]> picture = new ArrayList<>();
        boolean hasSlice = false;
        for (byte[] unit : units(stream)) {
            if (unit.length <= codec.headerBytes()) {
                continue;
            }
            if (hasSlice && codec.opensPicture(ByteBuffer.wrap(unit))) {
                pictures.add(picture);
                picture = new ArrayList<>();
                hasSlice = false;
            }
            picture.add(unit);
            hasSlice |= codec.isSlice(ByteBuffer.wrap(unit));
        }
        if (hasSlice) {
            pictures.add(picture);
        }
        return pictures;
    }
}
