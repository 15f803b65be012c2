package dev.camwall.client.feed;

import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.Delivery;
import dev.camwall.media.picture.FrameTarget;
import dev.camwall.media.stream.Codec;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A feed's work on the decode pool. Only the feed's lane calls, but for {@link #info}. */
final class FeedDecoder implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(FeedDecoder.class);

    /** Key frames in a row that the hardware may fail on before the CPU gets the stream. */
    private static final int HARDWARE_TRIES = 2;

    private final String name;
    private final Decoding decoding;
    private final Tally tally;
    private final Delivery delivery;
    private @Nullable VideoDecoder decoder;
    private @Nullable Codec codec;
    private @Nullable DecodedFrame last;
    private int failuresInARow;
    private boolean fellBack;
    private volatile @Nullable StreamInfo info;

    FeedDecoder(String name, Decoding decoding, Tally tally, FrameTarget target) {
        this.name = name;
        this.decoding = decoding;
        this.tally = tally;
        this.delivery = new Delivery(target);
    }

    /** Borrows the unit. Returns false if it was damaged, and then the next one must be a key frame. */
    boolean decode(UnitQueue.Entry entry) {
        long start = decoding.clock().nanos();
        Codec wanted = entry.unit().track().codec();
        try {
            decoderFor(wanted, entry).decode(entry.unit(), entry.stamp(), frame -> show(frame, wanted));
            failuresInARow = 0;
            decoding.listener().onDecoded(decoding.clock().nanos() - start);
            return true;
        } catch (FfmpegException damaged) {
            LOG.debug("{}: {}", name, damaged.getMessage());
            tally.countDrop(Drop.DAMAGED);
            failuresInARow++;
            return false;
        }
    }

    private VideoDecoder decoderFor(Codec wanted, UnitQueue.Entry next) {
        boolean hardwareFails = decoding.decoders().backend() != Backend.SOFTWARE && failuresInARow == HARDWARE_TRIES;
        if (decoder == null || wanted != codec || hardwareFails) {
            closeDecoder();
            decoder = hardwareFails
                    ? decoding.decoders().openInSoftware(wanted)
                    : decoding.decoders().open(wanted);
            codec = wanted;
        } else if (next.afterGap() || failuresInARow > 0) {
 decoder.restartAt(next.unit());
        }
        return decoder;
    }

    private void show(DecodedFrame frame, Codec of) {
        if (last != null) {
            last.close();
        }
        last = frame;
        tally.decoded.incrementAndGet();
        Backend backend = frame.isOnGpu() ? Backend.CUDA : Backend.SOFTWARE;
        boolean refused = backend != decoding.decoders().backend();
        if (refused && !fellBack) {
            LOG.warn("{}: NVDEC refused the stream, so the CPU decodes it", name);
            decoding.listener().onFallback();
        }
        fellBack = refused;
        info = new StreamInfo(of, frame.picture(), backend);
        deliver(frame);
    }

    /** Gives the tile the last picture again. */
    void redeliver() {
        try {
            if (last != null) {
                deliver(last);
            }
        } catch (FfmpegException failed) {
            LOG.debug("{}: {}", name, failed.getMessage());
        }
    }

    private void deliver(DecodedFrame frame) {
        if (delivery.deliver(frame)) {
            decoding.listener().onDownload();
        }
    }

    /** Any thread. */
    @Nullable
    StreamInfo info() {
        return info;
    }

    private void closeDecoder() {
        if (decoder != null) {
            decoder.close();
            decoder = null;
        }
    }

    @Override
    public void close() {
        if (last != null) {
            last.close();
            last = null;
        }
        closeDecoder();
        delivery.close();
    }
}
