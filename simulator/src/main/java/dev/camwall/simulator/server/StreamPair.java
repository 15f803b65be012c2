package dev.camwall.simulator.server;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.ClipCache;
import dev.camwall.simulator.clip.ClipSource;
import dev.camwall.simulator.stream.CameraStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A camera's main stream, and its sub stream if it has one. Any thread may read them; only the loop switches. */
final class StreamPair {
    private final CameraStream main;
    private volatile @Nullable CameraStream sub;

    /** The main stream comes first. */
    StreamPair(List<CameraStream> streams) {
        main = streams.get(0);
        sub = streams.size() > 1 ? streams.get(1) : null;
    }

    static StreamPair looping(CameraSpec spec, ClipCache clips) throws IOException {
        CameraStream main = new CameraStream(clips.clip(spec.main()));
        ClipSource sub = spec.sub();
        return new StreamPair(sub == null ? List.of(main) : List.of(main, new CameraStream(clips.clip(sub))));
    }

    CameraStream main() {
        return main;
    }

    @Nullable
    CameraStream get(boolean subStream) {
        return subStream ? sub : main;
    }

    /** From the latest key frame after a reboot, and else from the next. With no clip, the sub stream stays as it is. */
    void switchTo(Clip mainClip, @Nullable Clip subClip, long presentFrame, boolean reboot) {
        Map<CameraStream, Clip> changes = new HashMap<>(Map.of(main, mainClip));
        CameraStream presentSub = sub;
        if (presentSub != null && subClip != null) {
            changes.put(presentSub, subClip);
        }
        if (!reboot) {
            changes.forEach((stream, clip) -> requireSameCodec(stream.clipAt(presentFrame), clip));
        }
        changes.forEach((stream, clip) -> stream.switchTo(
                clip, reboot ? stream.latestKeyFrame(presentFrame) : stream.nextKeyFrame(presentFrame)));
        if (presentSub == null && subClip != null) {
            sub = new CameraStream(subClip);
        }
    }

    private static void requireSameCodec(Clip present, Clip next) {
        if (present.codec() != next.codec()) {
            throw new IllegalArgumentException(
                    "A change from " + present.codec() + " to " + next.codec() + " needs a reboot");
        }
    }
}
