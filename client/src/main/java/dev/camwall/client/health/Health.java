package dev.camwall.client.health;

import dev.camwall.media.base.NanoClock;

/** The wall's watch on itself. Any thread. */
public record Health(ThreadMonitor threads, Troubles troubles) {
    public static Health start(NanoClock clock) {
        Troubles troubles = new Troubles(clock);
        return new Health(new ThreadMonitor(clock, troubles), troubles);
    }
}
