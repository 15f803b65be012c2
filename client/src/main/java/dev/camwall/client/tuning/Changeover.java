package dev.camwall.client.tuning;

import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import org.jspecify.annotations.Nullable;

/** Lets two feeds share one tile with no gap: the one that is shown keeps it until the other has a picture. */
final class Changeover {
    private final FrameTarget tile;
    private volatile StreamKind shown;
    private @Nullable StreamKind invited;

    Changeover(FrameTarget tile, StreamKind first) {
        this.tile = tile;
        this.shown = first;
    }

    StreamKind shown() {
        return shown;
    }

    /** That stream's next picture takes the tile. Null keeps it for the one that has it. */
    synchronized void invite(@Nullable StreamKind stream) {
        invited = stream;
    }

    /** At once, for a tile that nobody sees. */
    synchronized void give(StreamKind stream) {
        shown = stream;
        invited = null;
    }

    private synchronized void commit(StreamKind from, Frame frame) {
        if (from == invited) {
            give(from);
        }
        if (from == shown) {
            tile.commit(frame);
        } else {
            frame.close();
        }
    }

    FrameTarget entrance(StreamKind stream) {
        return new FrameTarget() {
            @Override
            public boolean takesCudaFrames() {
                return tile.takesCudaFrames();
            }

            @Override
            public @Nullable Frame acquire(Picture picture, Stamp stamp) {
                return tile.acquire(picture, stamp);
            }

            @Override
            public void commit(Frame frame) {
                Changeover.this.commit(stream, frame);
            }
        };
    }
}
