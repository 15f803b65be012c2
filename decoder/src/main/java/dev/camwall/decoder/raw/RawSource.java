package dev.camwall.decoder.raw;

import static org.bytedeco.ffmpeg.global.avutil.av_buffer_pool_get;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_pool_init;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_pool_uninit;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_unref;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.Track;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.bytedeco.ffmpeg.avutil.AVBufferPool;
import org.bytedeco.ffmpeg.avutil.AVBufferRef;

/** Plays uncompressed pictures at a fixed rate. Each connection has a thread of its own, and does not retry. */
public final class RawSource implements StreamSource {
    private static final int CLOCK_RATE = 90_000;
    private static final long LONGEST_CLOSE_MILLIS = 800;
    /** swscale reads a little past a row's end. */
    private static final int PADDING_BYTES = 64;

    private final Supplier<RawPictures> opener;
    private final RawLayout layout;
    private final double fps;
    private final NanoClock clock;

    private RawSource(Supplier<RawPictures> opener, RawLayout layout, double fps, NanoClock clock) {
        this.opener = opener;
        this.layout = layout;
        this.fps = fps;
        this.clock = clock;
    }

    /** It loops for ever. */
    public static RawSource ofFile(Path file, RawLayout layout, double fps, NanoClock clock) {
        return new RawSource(() -> new RawFile(file, layout), layout, fps, clock);
    }

    public static RawSource ofBars(RawLayout layout, double fps, NanoClock clock) {
        return new RawSource(() -> new ColorBars(layout, fps), layout, fps, clock);
    }

    @Override
    public Connection open(StreamListener listener) {
        ListenerGate gate = new ListenerGate(listener);
        CompletableFuture<Void> finished = new CompletableFuture<>();
        Thread reader = new Thread(
                () -> {
                    try {
                        read(gate);
                    } finally {
                        finished.complete(null);
                    }
                },
                "camwall-raw");
        reader.setDaemon(true);
        reader.start();
        return () -> {
            gate.shut();
            reader.interrupt();
            return finished.copy().completeOnTimeout(null, LONGEST_CLOSE_MILLIS, TimeUnit.MILLISECONDS);
        };
    }

    private void read(StreamListener listener) {
        Ffmpeg.load();
        AVBufferPool buffers = av_buffer_pool_init((long) layout.frameBytes() + PADDING_BYTES, null);
        try (RawPictures pictures = opener.get()) {
            play(pictures, buffers, listener);
        } catch (FaultException failed) {
            listener.onFault(failed.fault());
        } catch (FfmpegException failed) {
            listener.onFault(new StreamFault(StreamFault.Cause.OVER_LIMIT, String.valueOf(failed.getMessage())));
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } finally {
            // The pool lasts until its last buffer has come back.
            av_buffer_pool_uninit(buffers);
        }
    }

    /** A picture that is overdue is left out, so a slow disk costs frames and adds no delay. */
    private void play(RawPictures pictures, AVBufferPool buffers, StreamListener listener) throws InterruptedException {
        Track track = new Track(Codec.RAW, CLOCK_RATE, "", layout);
        listener.onPlaying(track);
        long start = clock.nanos();
        for (long number = 0; !Thread.interrupted(); ) {
            AVBufferRef buffer = Ffmpeg.check(av_buffer_pool_get(buffers), "allocating a picture");
            ByteBuffer data = buffer.data().capacity(layout.frameBytes()).asByteBuffer();
            long timestamp = Math.round(number * CLOCK_RATE / fps);
            try (AccessUnit unit = new AccessUnit(
                    track, AccessUnit.Role.KEY, timestamp, clock.nanos(), false, data, () -> av_buffer_unref(buffer))) {
                pictures.fill(number, data.duplicate());
                listener.onBytes(layout.frameBytes());
                unit.retain();
                listener.onAccessUnit(unit);
            }
            number = Math.max(number + 1, (long) ((double) (clock.nanos() - start) * fps / 1e9));
            TimeUnit.NANOSECONDS.sleep(start + Math.round(number * 1e9 / fps) - clock.nanos());
        }
    }
}
