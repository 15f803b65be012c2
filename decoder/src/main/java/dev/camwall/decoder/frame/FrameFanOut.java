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
        follow(targets);
        convert(frame, converters, thumbnailFollows);
    }

    /** Borrows a frame that has been delivered before. Only those of the targets that ask for it again get it. */
    public void redeliver(DecodedFrame frame, List<FrameTarget> targets, List<FrameTarget> asking) {
        follow(targets);
        convert(
                frame,
                converters.stream()
                        .filter(converter -> asking.stream().anyMatch(converter::serves))
                        .toList(),
                false);
    }

    private void convert(DecodedFrame frame, List<FrameConverter> chosen, boolean thumbnailFollows) {
        host.follow(frame);
        try {
            double shrinking = thumbnailFollows ? 1 : Double.POSITIVE_INFINITY;
            for (int i = 0; i < chosen.size(); i++) {
                shrinking = Math.min(shrinking, chosen.get(i).begin(frame));
            }
            for (int i = 0; i < chosen.size(); i++) {
                chosen.get(i).finish(frame, shrinking);
            }
        } catch (RuntimeException failed) {
            chosen.forEach(FrameConverter::dropLease);
            throw failed;
        }
    }

    private void follow(List<FrameTarget> targets) {
        if (targets.equals(known)) {
            return;
        }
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
