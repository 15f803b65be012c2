package dev.camwall.client.replay;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Decodes its way to any frame of a recording, one unit at a time. One thread at a time calls. */
final class SeekingDecoder implements AutoCloseable {
    private final Recording recording;
    private final FrameIndex timeline;
    private Decoders decoders;
    /** Decoded, and later than the present frame. A stamp's serial is its frame's number. */
    private final Deque<DecodedFrame> ahead = new ArrayDeque<>();

    private @Nullable DecodedFrame present;
    private @Nullable VideoDecoder decoder;
    private boolean lenient;
    private int nextUnit;
    private int goal = Integer.MAX_VALUE;

    /** Borrows the recording. */
    SeekingDecoder(Recording recording, FrameIndex timeline, Decoders decoders) {
        this.recording = recording;
        this.timeline = timeline;
        this.decoders = decoders;
    }

    void aimAt(int frame) {
        int key = timeline.unitOf(frame);
        // A picture that is shown before its key frame may need the GOP before.
        while (key > 0 && (!recording.isKey(key) || (timeline.frameOf(key) > frame && !recording.followsGap(key)))) {
            key--;
        }
        if (frame < goal || key > nextUnit) {
            forget();
            nextUnit = key;
        }
        goal = frame;
    }

    /** Returns true once {@link #present} is the frame aimed at, or the nearest that can be decoded. */
    boolean advance() {
        while (!ahead.isEmpty() && (present == null || ahead.getFirst().stamp().serial() <= goal)) {
            if (present != null) {
                present.close();
            }
            present = ahead.removeFirst();
        }
        boolean ended = nextUnit == recording.size();
        if ((present != null && present.stamp().serial() >= goal) || !ahead.isEmpty() || (ended && decoder == null)) {
            return true;
        }
        if (decoder != null && (ended || recording.followsGap(nextUnit))) {
            drain(decoder);
        } else {
            decode(nextUnit++);
        }
        return false;
    }

    /** Valid until the next call. */
    @Nullable
    DecodedFrame present() {
        return present;
    }

    private void decode(int number) {
        if (decoder == null && !recording.isKey(number)) {
            return;
        }
        try (AccessUnit unit = recording.read(number)) {
            if (decoder == null) {
                decoder = lenient
                        ? decoders.openLenient(unit.track().codec())
                        : decoders.open(unit.track().codec());
            }
            decoder.decode(unit, new Stamp(timeline.frameOf(number), unit.arrivalNanos(), 0), ahead::addLast);
        } catch (FfmpegException damaged) {
            if (!leaveHardware()) {
                lenient |= recording.isKey(number);
                closeDecoder();
            }
        }
    }

    private void drain(VideoDecoder open) {
        try {
            open.drain(ahead::addLast);
        } catch (FfmpegException damaged) {
            // On the CPU, the pictures before the damaged one have been taken.
            leaveHardware();
        }
        closeDecoder();
    }

    /** After a failure, which may be the driver's, the CPU seeks the same frame anew. False if it was decoding already. */
    boolean leaveHardware() {
        if (decoders.backend() == Backend.SOFTWARE) {
            return false;
        }
        decoders = Decoders.software();
        int aimed = goal;
        goal = Integer.MAX_VALUE;
        aimAt(aimed);
        return true;
    }

    private void closeDecoder() {
        if (decoder != null) {
            decoder.close();
            decoder = null;
        }
    }

    private void forget() {
        closeDecoder();
        ahead.forEach(DecodedFrame::close);
        ahead.clear();
        if (present != null) {
            present.close();
            present = null;
        }
    }

    @Override
    public void close() {
        forget();
    }
}
