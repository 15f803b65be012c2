package dev.camwall.decoder.codec;

import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens a decoder to suit the first key frame's header, and another whenever that changes. */
final class HeaderBoundDecoder implements VideoDecoder {
    private final Function<StreamHeader, VideoDecoder> opener;
    private @Nullable StreamHeader header;
    private @Nullable VideoDecoder open;

    HeaderBoundDecoder(Function<StreamHeader, VideoDecoder> opener) {
        this.opener = opener;
    }

    @Override
    public void decode(AccessUnit unit, Stamp stamp, Consumer<DecodedFrame> pictures) {
        if (open == null || unit.isKey()) {
            StreamHeader read = StreamHeader.of(unit);
            if (open == null || (read.width() > 0 && !read.equals(header))) {
                close();
                open = opener.apply(read);
                header = read;
            }
        }
        open.decode(unit, stamp, pictures);
    }

    @Override
    public void drain(Consumer<DecodedFrame> pictures) {
        if (open != null) {
            open.drain(pictures);
        }
    }

    @Override
    public void restartAt(AccessUnit key) {
        if (open != null) {
            open.restartAt(key);
        }
    }

    @Override
    public int reorderDepth() {
        return open == null ? 0 : open.reorderDepth();
    }

    @Override
    public boolean usedHardwareFor(DecodedFrame frame) {
        return open != null && open.usedHardwareFor(frame);
    }

    @Override
    public void close() {
        if (open != null) {
            open.close();
            open = null;
        }
    }
}
