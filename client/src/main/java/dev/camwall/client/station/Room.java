package dev.camwall.client.station;

import dev.camwall.client.camera.Roster;
import dev.camwall.client.decode.Decoding;
import dev.camwall.client.evidence.Evidence;
import dev.camwall.client.evidence.WallClock;
import java.util.concurrent.Executor;

/**
 * What all screens share.
 *
 * @param wallThread runs what other threads have for a screen
 */
public record Room(
        Roster roster, Decoding decoding, Evidence evidence, WallClock calendar, Executor wallThread, Runnable quit) {
    long nanos() {
        return decoding.clock().nanos();
    }
}
