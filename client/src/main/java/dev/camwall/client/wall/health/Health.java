package dev.camwall.client.wall.health;

import dev.camwall.media.base.NanoClock;
import dev.camwall.client.journal.Troubles;

/** The wall's watch on itself. Any thread. */
public record Health(ThreadMonitor threads, Troubles troubles) {
    public static Health start(NanoClock clock) {
        Troubles troubles = new Troubles(clock);
        return new Health(new ThreadMonitor(clock, troubles), troubles);
    }
}
