package dev.camwall.decoder.frame;

import dev.camwall.media.base.Named;
import dev.camwall.media.picture.Frame;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.PixelFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.bytedeco.ffmpeg.avutil.AVBufferRef;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Which of the two cheap ways from a VAAPI surface to a screen work on this machine. Each is off until it has proved
 * itself, and for good once it has failed. Frames are then copied whole. Any thread.
 */
public final class VaapiTransfers {
    private static final Logger LOG = LoggerFactory.getLogger(VaapiTransfers.class);

    /** What spares the copy of a whole frame to the host's memory. */
    public enum Way implements Named {
        /** The GPU shrinks the frame first. */
        SHRINK("shrunk on the GPU"),
        /** OpenGL reads the surface where it is. */
        DMA_BUF("shared with OpenGL as dma-bufs");

        private final String words;

        Way(String words) {
            this.words = words;
        }
    }

    /** Whether each way that works does so for 10-bit pictures too. */
    private final Map<Way, Boolean> working = new ConcurrentHashMap<>();

    private final Map<Way, String> problems = new ConcurrentHashMap<>();

    /**
     * Tries both ways on a test picture. Call once, on the thread that loads native libraries.
     *
     * @param importer borrows the test picture as dma-bufs, and says why a screen cannot read it, if it cannot
     */
    public void prove(AVBufferRef device, Function<Frame, Optional<String>> importer) {
        prove(Way.SHRINK, format -> VaapiProof.ofShrinking(device, format));
        prove(Way.DMA_BUF, format -> VaapiProof.ofExport(device, format, importer));
    }

    private void prove(Way way, Function<PixelFormat, Optional<String>> proof) {
        Optional<String> problem = proof.apply(PixelFormat.NV12);
        if (problem.isPresent()) {
            switchOff(way, problem.get());
            return;
        }
        // Older GPUs have no 10-bit surfaces, and that is no reason to deny them the rest.
        Optional<String> deepProblem = proof.apply(PixelFormat.P010);
        working.put(way, deepProblem.isEmpty());
        LOG.debug(
                "VAAPI frames can be {}{}",
                way.words,
                deepProblem.map(why -> ", but for those of 10 bits: " + why).orElse(""));
    }

    /** Why it was switched off. Empty while it works, and where it was never tried. */
    public Optional<String> problem(Way way) {
        return Optional.ofNullable(problems.get(way));
    }

    /** Scaling would blend the fields of an interlaced frame, and a tiled surface has no view of one field. */
    boolean serves(Way way, DecodedFrame frame) {
        if (!frame.isVaapi420() || frame.picture().scan() != Picture.Scan.PROGRESSIVE) {
            return false;
        }
        Boolean deepToo = working.get(way);
        return deepToo != null && (deepToo || !frame.picture().deep());
    }

    void onDmaBufRefused(String why) {
        switchOff(Way.DMA_BUF, why);
    }

    void switchOff(Way way, String why) {
        working.remove(way);
        if (problems.putIfAbsent(way, why) == null) {
            LOG.warn("VAAPI frames are not {}: {}", way.words, why);
        }
    }
}
