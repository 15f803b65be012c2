package dev.camwall.client.camera.stream;

import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.client.camera.decode.Watcher;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.picture.Stamp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets two feeds share a camera's tiles with no gap: the one that is shown keeps them until the other has a picture. */
final class StreamHandover {
    private volatile List<FrameTarget> targets = List.of();
    private volatile StreamKind shown;
    private @Nullable StreamKind invited;

    StreamHandover(StreamKind first) {
        this.shown = first;
    }

    StreamKind shown() {
        return shown;
    }

    void showOn(List<FrameTarget> others) {
        targets = others;
    }

    /** That stream's next picture takes the tiles. Null keeps them for the one that has them. */
    synchronized void invite(@Nullable StreamKind stream) {
        invited = stream;
    }

    /** At once, for a camera that nobody sees. */
    synchronized void give(StreamKind stream) {
        shown = stream;
        invited = null;
    }

    /** While both streams are decoded, only the one that has the tiles is watched. */
    Watcher whileShown(StreamKind stream, Watcher watcher) {
        return new Watcher() {
            @Override
            public boolean wantsLook(long nowNanos) {
                return stream == shown && watcher.wantsLook(nowNanos);
            }

            @Override
            public void look(byte[] luma, StreamInfo video, long nowNanos, Stamp stamp) {
                if (stream == shown) {
                    watcher.look(luma, video, nowNanos, stamp);
                }
            }

            @Override
            public void onExactKey(byte[] luma) {
                if (stream == shown) {
                    watcher.onExactKey(luma);
                }
            }
        };
    }

    /** Asked by a decode worker that has a picture of this stream. */
    synchronized List<FrameTarget> targetsFor(StreamKind from) {
        if (from == invited) {
            give(from);
        }
        return from == shown ? targets : List.of();
    }
}
