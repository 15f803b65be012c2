package dev.camwall.decoder.raw;

import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Plays uncompressed pictures at a fixed rate. Each connection has a thread of its own, and does not retry. */
public final class RawSource implements StreamSource {
    private static final long LONGEST_CLOSE_MILLIS = 800;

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
        try (RawUnits units = new RawUnits(layout);
                RawPictures pictures = opener.get()) {
            play(pictures, units, listener);
        } catch (FaultException failed) {
            listener.onFault(failed.fault());
        } catch (FfmpegException failed) {
            listener.onFault(new StreamFault(StreamFault.Cause.OVER_LIMIT, String.valueOf(failed.getMessage())));
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** A picture that is overdue is left out, so a slow disk costs frames and adds no delay. */
    private void play(RawPictures pictures, RawUnits units, StreamListener listener) throws InterruptedException {
        listener.onPlaying(units.track());
        long start = clock.nanos();
        for (long number = 0; !Thread.interrupted(); ) {
            try (AccessUnit unit = units.blank(Math.round(number * RawUnits.CLOCK_RATE / fps), clock.nanos())) {
                pictures.fill(number, unit.data().duplicate());
                listener.onBytes(layout.frameBytes());
                unit.retain();
                listener.onAccessUnit(unit);
            }
            number = Math.max(number + 1, (long) ((double) (clock.nanos() - start) * fps / 1e9));
            TimeUnit.NANOSECONDS.sleep(start + Math.round(number * 1e9 / fps) - clock.nanos());
        }
    }
}
