package dev.camwall.client.wall;

import dev.camwall.client.camera.Roster;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.decode.Drop;
import dev.camwall.client.camera.stream.DecodeLoad;
import dev.camwall.client.camera.stream.HiddenWatching;
import dev.camwall.client.camera.stream.MainStreamClaim;
import dev.camwall.client.camera.stream.MainStreams;
import dev.camwall.decoder.hardware.DecodePools;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the decode workers going, and the main streams within what they can do. Wall thread. */
final class LoadBalancer {
    private static final Logger LOG = LoggerFactory.getLogger(LoadBalancer.class);

    private final DecodePools workers;
    private final Roster roster;
    private final DecodeLoad load;
    private final MainStreams mainStreams;
    private final HiddenWatching hiddenWatching;

    LoadBalancer(DecodePools workers, Roster roster, long nowNanos) {
        this.workers = workers;
        this.roster = roster;
        // What the hardware has no room for comes to the CPU, so the CPU alone tells of overload.
        load = new DecodeLoad(workers.cpu().size(), nowNanos);
        mainStreams = new MainStreams(claims(), nowNanos);
        hiddenWatching = new HiddenWatching(nowNanos);
        configure();
    }

    /** Call after each change of the roster. */
    void configure() {
        mainStreams.serve(claims());
        hiddenWatching.serve(
                roster.cameras().stream().map(RunningCamera::watchClaim).toList());
    }

    private List<MainStreamClaim> claims() {
        return roster.cameras().stream().map(RunningCamera::claim).toList();
    }

    private long framesShed() {
        return roster.cameras().stream()
                .mapToLong(camera -> camera.counters().dropped(Drop.OVERLOAD))
                .sum();
    }

    void tick(long nowNanos) {
        workers.replaceStuck(stuck -> LOG.error("A decode worker is stuck: {}", ThreadMonitor.stackOf(stuck)));
        load.update(workers.cpu().busyNanos(), this::framesShed, nowNanos);
        if (hiddenWatching.update(load, mainStreams.refusesForLoad(), nowNanos)) {
            load.onRelieved();
        }
        mainStreams.update(load, nowNanos);
    }
}
