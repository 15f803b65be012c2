package dev.camwall.client.replay.evidence;

import dev.camwall.client.journal.CalendarClock;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.mux.Mp4Encoder;
import dev.camwall.media.archive.RecordedUnit;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.picture.Still;
import dev.camwall.media.stream.AccessUnit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decodes units, and encodes what the renderer makes of them. Only that reaches the disk. */
final class MaskedSink implements ClipSink {
    private record Sent(long time, Instant taken, boolean startsTake) {}

    /** More than any decoder holds back. */
    private static final int MOST_SENT = 64;

    private final Path file;
    private final int clockRate;
    private final PictureTimes written;
    private final FrameMasker masker;
    private final CalendarClock calendar;
    /** By the stamp's serial. */
    private final Map<Long, Sent> sent = new HashMap<>();

    private final Deque<DecodedFrame> decoded = new ArrayDeque<>();
    private @Nullable VideoDecoder decoder;
    private @Nullable Mp4Encoder encoder;
    private long firstTime;

    /** Borrows the masker. */
    MaskedSink(Path file, int clockRate, PictureTimes written, FrameMasker masker, CalendarClock calendar) {
        this.file = file;
        this.clockRate = clockRate;
        this.written = written;
        this.masker = masker;
        this.calendar = calendar;
    }

    /** The CPU decodes, so that no live stream loses its place on the hardware. */
    @Override
    public void add(RecordedUnit recorded, long time) throws IOException {
        if (recorded.startsTake()) {
            drain();
        }
        AccessUnit unit = recorded.unit();
        if (masker.hasStopped() || (decoder == null && !unit.isKey())) {
            return;
        }
        long serial = masker.nextSerial();
        sent.put(serial, new Sent(time, recorded.taken(), recorded.startsTake()));
        sent.remove(serial - MOST_SENT);
        try {
            decoder = decoder != null
                    ? decoder
                    : Decoders.software().openLenient(unit.track().codec());
            decoder.decode(unit, new Stamp(serial, calendar.nanosAt(recorded.taken()), 0), decoded::addLast);
        } catch (FfmpegException damaged) {
            closeDecoder();
        }
        encodeDecoded();
    }

    private void drain() throws IOException {
        try {
            if (decoder != null) {
                decoder.drain(decoded::addLast);
            }
        } catch (FfmpegException damaged) {
            // The pictures before the damaged one have been taken.
        }
        closeDecoder();
        encodeDecoded();
    }

    private void encodeDecoded() throws IOException {
        while (!decoded.isEmpty()) {
            try (DecodedFrame frame = decoded.removeFirst();
                    Still masked = masker.mask(frame)) {
                Sent unit = sent.get(frame.stamp().serial());
                if (masked != null && unit != null) {
                    if (encoder == null) {
                        encoder = new Mp4Encoder(file, frame.picture(), clockRate);
                        firstTime = unit.time;
                    }
                    encoder.add(unit.time - firstTime, masked);
                    written.add(unit.taken, unit.startsTake);
                }
            }
        }
    }

    @Override
    public void finish() throws IOException {
        drain();
        if (encoder != null) {
            encoder.finish();
        }
    }

    private void closeDecoder() {
        if (decoder != null) {
            decoder.close();
            decoder = null;
        }
    }

    @Override
    public void close() {
        decoded.forEach(DecodedFrame::close);
        closeDecoder();
        if (encoder != null) {
            encoder.close();
        }
    }
}
