package dev.camwall.client.wall;

import dev.camwall.client.health.Health;
import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.source.Sources;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.media.base.NanoClock;
import dev.camwall.protocol.net.Network;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.screen.ScreenListener;
import dev.camwall.renderer.screen.Screens;
import java.time.Clock;
import java.util.function.IntFunction;

/**
 * What a wall borrows, which must outlive it.
 *
 * @param listeners makes one for the screen of each number
 */
public record Fittings(
        Screens screens,
        Screen first,
        WindowOptions windows,
        IntFunction<ScreenListener> listeners,
        Network network,
        Sources sources,
        Decoders decoders,
        WallMetrics metrics,
        Health health,
        NanoClock clock,
        Clock calendar) {}
