package dev.camwall.protocol.recorder;

import dev.camwall.protocol.playback.RecorderChannel;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A recorder that is reached through its maker's own web API. Call it on its thread. */
public interface MakerDevice {
    /** In whole seconds. Empty where the device does not tell. */
    CompletableFuture<Optional<Instant>> readTime();

    /** Any thread. The channel counts from 1. */
    RecorderChannel channel(int number, RtspPort port);
}
