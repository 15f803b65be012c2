package dev.camwall.client.decode;

import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.pool.DecodePool;
import dev.camwall.media.base.NanoClock;
import java.util.concurrent.ScheduledExecutorService;

/** What all feeds share. */
public record Decoding(
        Decoders decoders, DecodePool pool, ScheduledExecutorService timer, NanoClock clock, DecodeListener listener) {}
