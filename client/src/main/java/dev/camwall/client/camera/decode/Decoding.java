package dev.camwall.client.camera.decode;

import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.media.base.NanoClock;
import java.util.concurrent.ScheduledExecutorService;

/** What all feeds share. */
public record Decoding(
        Decoders decoders,
        DecodePools workers,
        ScheduledExecutorService timer,
        NanoClock clock,
        DecodeListener listener) {}
