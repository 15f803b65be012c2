package dev.camwall.renderer.site.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** What stb does not tell of a JPEG file: whether it is all there, and which way up it is. */
final class Jpeg {
    private static final int START_OF_IMAGE = 0xffd8;
    private static final int END_OF_IMAGE = 0xffd9;
    private static final int START_OF_SCAN = 0xffda;
    private static final int APP1 = 0xffe1;
    private static final int EXIF = 0x45786966;
    private static final int ORIENTATION_TAG = 0x0112;
    private static final int UPRIGHT = 1;

    private Jpeg() {}

    static boolean isOne(ByteBuffer file) {
        return wordAt(file, 0) == START_OF_IMAGE;
    }

    /** The search for the end starts after the headers, as a thumbnail among them has an end of its own. */
    static boolean isWhole(ByteBuffer file) {
        for (int at = find(file, START_OF_SCAN); at < file.limit(); at++) {
            if (wordAt(file, at) == END_OF_IMAGE) {
                return true;
            }
        }
        return false;
    }

    /** EXIF's orientation, from 1 to 8. */
    static int orientation(ByteBuffer file) {
        try {
            int segment = find(file, APP1);
            if (file.duplicate().getInt(segment + 4) != EXIF) {
                return UPRIGHT;
            }
            ByteBuffer tiff = file.slice(segment + 10, wordAt(file, segment + 2) - 8);
            tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = tiff.getInt(4);
            for (int entry = 0; entry < tiff.getChar(directory); entry++) {
                int at = directory + 2 + 12 * entry;
                if (tiff.getChar(at) == ORIENTATION_TAG) {
                    int value = tiff.getChar(at + 8);
                    return value >= 1 && value <= 8 ? value : UPRIGHT;
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException absentOrDamaged) {
            return UPRIGHT;
        }
    }

    /** Where the first such header starts, or else the end of the file. */
    private static int find(ByteBuffer file, int marker) {
        int at = isOne(file) ? 2 : file.limit();
        while (at < file.limit() && wordAt(file, at) != marker) {
            int word = wordAt(file, at);
            if (word == START_OF_SCAN) {
                return file.limit();
            }
            boolean padding = word == 0xffff || word < 0xff00;
            at += padding ? 1 : 2 + Math.max(0, wordAt(file, at + 2));
        }
        return Math.min(at, file.limit());
    }

    private static int wordAt(ByteBuffer file, int at) {
        return at + 1 < file.limit() ? (file.get(at) & 255) << 8 | (file.get(at + 1) & 255) : -1;
    }
}
