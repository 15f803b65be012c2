package dev.camwall.client.replay.evidence;

import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.mux.Mp4Encoder;
import dev.camwall.media.picture.Still;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.SceneOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decodes a recording, and encodes what the renderer makes of it. Only that reaches the disk. Encoding thread. */
final class MaskedClip implements AutoCloseable {
    private static final String CLOSED = "the wall closed before the masked clip was encoded";

    private final Recording recording;
    private final EncodeQueue queue;
    private final FrameMasker masker;
    private long lastNanos;
    private boolean cutShort;

    /** Borrows the recording. The CPU decodes it, so that it takes no live stream's place on the hardware. */
    MaskedClip(Recording recording, SceneOutput screen, Supplier<Treatment> treatment, EncodeQueue queue) {
        this.recording = recording;
        this.queue = queue;
        masker = new FrameMasker(screen, treatment);
    }

    /** When the wall closes, it saves what is encoded by then, and throws. */
    void save(EvidenceFolder folder, String camera, CalendarClock calendar, List<Path> saved) throws IOException {
        if (queue.isOutOfTime()) {
            throw new IOException(CLOSED);
        }
        for (ClipPart part : ClipPart.of(recording)) {
            int[] frames = part.units().boxed().sorted(java.util.Comparator.comparingLong(recording::timestamp)).mapToInt(unit -> unit).toArray();
            Sidecar begun = new Sidecar(camera, calendar.timeOf(takenNanos(frames[0])));
            saved.add(folder.add(
                    begun,
                    ".mp4",
                    file -> encode(file, part, frames),
                    () -> begun.reencodedUntil(calendar.timeOf(lastNanos))));
            if (cutShort) {
                throw new IOException(CLOSED + " to its end");
            }
        }
        if (saved.isEmpty()) {
            throw new IOException(Evidence.UNDECODABLE);
        }
    }

    private void encode(Path file, ClipPart part, int[] frames) throws IOException {
        int clockRate = part.format().track().clockRate();
        java.util.Deque<DecodedFrame> ahead = new java.util.ArrayDeque<>();
        int next = part.first();
        long[] timestamps = Arrays.stream(frames)
                .mapToLong(frame -> recording.timestamp(frame))
                .toArray();
        Mp4Encoder encoder = null;
        try (var decoder = Decoders.software().openLenient(part.format().track().codec())) {
            for (int i = 0; i < frames.length && !cutShort; i++) {
                while (ahead.isEmpty() && next < part.end()) {
                    try (var unit = recording.read(next)) {
                        decoder.decode(unit, new dev.camwall.media.picture.Stamp(next++, unit.arrivalNanos(), 0), ahead::add);
                    }
                    if (next == part.end()) {
                        decoder.drain(ahead::add);
                    }
                }
                try (DecodedFrame frame = ahead.poll(); Still masked = frame == null ? null : masker.mask(frame, queue::isOutOfTime)) {
                    if (frame != null && masked != null) {
                        encoder = encoder != null
                                ? encoder
                                : new Mp4Encoder(file, frame.picture(), clockRate, timestamps);
                        encoder.add(i, masked);
                        lastNanos = takenNanos(frames[i]);
                    }
                    cutShort = queue.isOutOfTime() && (masked == null || i + 1 < frames.length);
                }
                queue.onProgress();
            }
            if (encoder == null) {
                throw new IOException(cutShort ? CLOSED : Evidence.UNDECODABLE);
            }
            encoder.finish();
        } finally {
            ahead.forEach(DecodedFrame::close);
            if (encoder != null) {
                encoder.close();
            }
        }
    }

    private long takenNanos(int frame) {
        return recording.takenNanos(frame);
    }

    @Override
    public void close() {
        masker.close();
    }
}
