package dev.camwall.decoder.frame;

import dev.camwall.media.picture.FrameTarget;
import java.util.ArrayList;
import java.util.List;

/**
 * Hands one stream's frames to a changing set of targets. A frame on the GPU is copied to the host once for all of them,
 * and not at all if none shows it. One thread at a time calls.
 */
public final class FrameFanOut implements AutoCloseable {
    private final HostCopy host;
    private List<FrameTarget> known = List.of();
    private List<FrameConverter> converters = List.of();

    /** {@code onDownload} hears of each frame that is copied from GPU memory to the host's. */
    public FrameFanOut(VaapiTransfers transfers, Runnable onDownload) {
        host = new HostCopy(transfers, onDownload);
    }

    /** The caller closes them. They read the same copy of a frame as the targets. */
    public Thumbnails newThumbnails() {
        host.retain();
        return new Thumbnails(host);
    }

    /**
     * Borrows the frame.
     *
     * @param thumbnailFollows that is made of the whole picture, lest it change with the tiles' sizes
     */
    public void deliver(DecodedFrame frame, List<FrameTarget> targets, boolean thumbnailFollows) {
        if (!targets.equals(known)) {
            changeTo(targets);
        }
        host.follow(frame);
        try {
            double shrinking = thumbnailFollows ? 1 : Double.POSITIVE_INFINITY;
            for (int i = 0; i < converters.size(); i++) {
                shrinking = Math.min(shrinking, converters.get(i).begin(frame));
            }
            for (int i = 0; i < converters.size(); i++) {
                converters.get(i).finish(frame, shrinking);
            }
        } catch (RuntimeException failed) {
            converters.forEach(FrameConverter::dropLease);
            throw failed;
        }
    }

    private void changeTo(List<FrameTarget> targets) {
        List<FrameConverter> next = new ArrayList<>();
        for (FrameTarget target : targets.stream().distinct().toList()) {
            next.add(converters.stream()
                    .filter(converter -> converter.serves(target))
                    .findFirst()
                    .orElseGet(() -> newConverter(target)));
        }
        converters.stream().filter(converter -> !next.contains(converter)).forEach(FrameConverter::close);
        converters = next;
        known = targets;
    }

    private FrameConverter newConverter(FrameTarget target) {
        host.retain();
        return new FrameConverter(target, host);
    }

    @Override
    public void close() {
        converters.forEach(FrameConverter::close);
        host.close();
    }
}
