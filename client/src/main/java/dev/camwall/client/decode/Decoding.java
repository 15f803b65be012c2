package dev.camwall.client.decode;

import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.pool.DecodePool;
import dev.camwall.media.base.NanoClock;

/** What all feeds share. */
public record Decoding(Decoders decoders, DecodePool pool, NanoClock clock, DecodeListener listener) {}
