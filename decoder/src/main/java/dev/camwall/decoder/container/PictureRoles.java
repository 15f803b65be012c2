package dev.camwall.decoder.container;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import java.nio.ByteBuffer;

/** Tells what a picture is to its neighbours. */
public final class PictureRoles {
    private static final int SLICE = 1;
    private static final int IDR_SLICE = 5;

    private PictureRoles() {}

    public static Role of(Codec codec, boolean flaggedKey, ByteBuffer data) {
        return switch (codec) {
            case MJPEG, PNG -> Role.KEY;
            case H264 -> ofH264(flaggedKey, data);
            default -> flaggedKey ? Role.KEY : Role.REFERENCE;
        };
    }

    /** Containers flag a recovery point like an IDR picture, but a decoder must be flushed before one. */
    private static Role ofH264(boolean flaggedKey, ByteBuffer data) {
        int lastThree = -1;
        for (int i = 0; i < data.limit(); i++) {
            int header = data.get(i) & 0xff;
            int type = header & 0x1f;
            if (lastThree == 1 && type == IDR_SLICE) {
                return Role.KEY;
            }
            if (lastThree == 1 && type == SLICE) {
                boolean referredTo = (header & 0x60) != 0;
                return flaggedKey ? Role.RECOVERY_POINT : referredTo ? Role.REFERENCE : Role.DISPOSABLE;
            }
            lastThree = (lastThree << 8 | header) & 0xffffff;
        }
        return Role.REFERENCE;
    }
}
