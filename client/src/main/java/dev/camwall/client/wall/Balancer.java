package dev.camwall.client.wall;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.camera.Roster;
import dev.camwall.client.decode.Drop;
import dev.camwall.client.load.Claim;
import dev.camwall.client.load.Load;
import dev.camwall.client.load.MainStreams;
import dev.camwall.decoder.hardware.DecodePools;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the decode workers going, and the main streams within what they can do. Wall thread. */
final class Balancer {
    private static final Logger LOG = LoggerFactory.getLogger(Balancer.class);

    private final DecodePools workers;
    private final Roster roster;
    private final Load load;
    private final MainStreams mainStreams;

    Balancer(DecodePools workers, Roster roster, long nowNanos) {
        this.workers = workers;
        this.roster = roster;
        // What the hardware has no room for comes to the CPU, so the CPU alone tells of overload.
        load = new Load(workers.cpu().size(), nowNanos);
        mainStreams = new MainStreams(claims(), nowNanos);
    }

    /** Call after each change of the roster. */
    void configure() {
        mainStreams.serve(claims());
    }

    private List<Claim> claims() {
        return roster.cameras().stream().map(Camera::claim).toList();
    }

    void tick(long nowNanos) {
        workers.replaceStuck(stuck -> LOG.error("A decode worker is stuck: {}", Stacks.of(stuck)));
        long dropped = roster.cameras().stream()
                .mapToLong(camera -> camera.counters().dropped(Drop.OVERLOAD))
                .sum();
        load.update(workers.cpu().busyNanos(), dropped, nowNanos);
        mainStreams.update(load, nowNanos);
    }
}
