package dev.camwall.decoder.frame;

import dev.camwall.media.picture.FrameTarget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Hands one stream's frames to a changing set of targets. One thread at a time calls. */
public final class FrameFanOut implements AutoCloseable {
    private final Map<FrameTarget, FrameConverter> open = new HashMap<>();
    private List<FrameTarget> known = List.of();

    /**
     * Borrows the frame.
     *
     * @return whether it had to be copied from GPU memory to the host's
     */
    public boolean deliver(DecodedFrame frame, List<FrameTarget> targets) {
        if (!targets.equals(known)) {
            known.stream()
                    .filter(target -> !targets.contains(target))
                    .map(open::remove)
                    .filter(Objects::nonNull)
                    .forEach(FrameConverter::close);
            known = targets;
        }
        boolean downloaded = false;
        for (int i = 0; i < targets.size(); i++) {
            downloaded |=
                    open.computeIfAbsent(targets.get(i), FrameConverter::new).deliver(frame);
        }
        return downloaded;
    }

    @Override
    public void close() {
        open.values().forEach(FrameConverter::close);
    }
}
