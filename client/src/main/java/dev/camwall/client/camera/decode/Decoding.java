package dev.camwall.client.camera.decode;

import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.frame.FrameFanOut;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.decoder.hardware.HardwareFault;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.GpuShrinker;
import java.util.concurrent.ScheduledExecutorService;

/** What all feeds share. */
public record Decoding(
        Decoders decoders,
        GpuShrinker shrinker,
        DecodePools workers,
        ScheduledExecutorService timer,
        NanoClock clock,
        Listener listener) {
    /** For one stream, which closes it. */
    public FrameFanOut newFanOut() {
        return new FrameFanOut(decoders.transfers(), () -> listener.onDownload());
    }

    /** For a replay, which cannot judge its decoder as a feed does. */
    public Decoders forReplay() {
        return workers.capacity().health().wasEverFaulty() || !decoders.suitsSeeking() ? Decoders.software() : decoders;
    }

    /** Hears of the work of all feeds, on the decode workers. */
    public interface Listener {
        /** One access unit is decoded, and its picture is with its tile. */
        void onDecoded(long nanos);

        /** The hardware decoder has refused or failed a stream, which the CPU now decodes. Any thread. */
        void onFallback(HardwareFault fault);

        /** A frame was copied from GPU memory to the host's. */
        void onDownload();
    }
}
