package dev.camwall.client.wall;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.camera.Roster;
import dev.camwall.client.decode.Decoding;
import dev.camwall.client.engine.Workers;
import dev.camwall.client.evidence.Evidence;
import dev.camwall.client.evidence.WallClock;
import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.picture.Treatments;
import dev.camwall.client.remote.Situation;
import dev.camwall.client.ring.RingMemory;
import dev.camwall.client.site.Floors;
import dev.camwall.client.site.Posts;
import dev.camwall.client.sound.Sound;
import dev.camwall.client.station.Captions;
import dev.camwall.client.station.Station;
import dev.camwall.client.station.WallServices;
import dev.camwall.client.store.Stored;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.base.NanoClock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** All that the wall's thread owns, and what it does with it in each round. Wall thread, unless noted. */
final class Rounds {
    // Other threads may use what these say they may.
    final Workers workers;
    final Roster roster;
    final Stations stations;
    final Floors floors = new Floors();
    final Accessories accessories;
    final Evidence evidence;
    final AlarmDispatch dispatch;

    private final NanoClock clock;
    private final RingMemory ringMemory;
    private final Treatments treatments = new Treatments();
    private final Posts posts = new Posts();
    private final Sound sound = new Sound();
    private final WallServices services;
    private final SoundFollower soundFollower;
    private final Balancer balancer;
    private final OrderRunner orderRunner;
    private WallConfig config;

    /** Main thread. */
    Rounds(WallConfig first, Stored stored, Fittings fittings, Executor wallThread) {
        config = first;
        clock = fittings.clock();
        WallMetrics metrics = fittings.metrics();
        workers = Workers.start(fittings.decoders().backend(), clock);
        ringMemory = new RingMemory(config.desk().replayLength(), config.desk().replayBytes());
        metrics.watch(ringMemory);
        WallClock calendar = new WallClock(clock, fittings.calendar());
        evidence = new Evidence(calendar);
        Decoding decoding =
                new Decoding(fittings.decoders(), workers, fittings.network().loops(), clock, metrics);
        roster = new Roster(new CameraEquipment(
                fittings.sources(), new Camera.Surroundings(decoding, ringMemory, metrics::onLatency), metrics));
        accessories = new Accessories(fittings.sources(), metrics, clock);
        configureCameras();
        dispatch = new AlarmDispatch(config.alarms(), stored, roster, calendar, sound);
        dispatch.configure(config.alarms(), clock.nanos());
        services = new WallServices(
                roster,
                treatments,
                decoding,
                evidence,
                calendar,
                dispatch.alarms,
                dispatch.history,
                accessories.mounts,
                floors,
                posts,
                wallThread,
                fittings.screens(),
                fittings.screens()::requestClose);
        try {
            stations = new Stations(config, fittings, services);
        } catch (RuntimeException noSecondScreen) {
            var unused = accessories.close();
            workers.close();
            throw noSecondScreen;
        }
        for (int i = 0; i < Math.min(stored.screens().size(), stations.all().size()); i++) {
            stations.all().get(i).view().recall(stored.screens().get(i));
        }
        orderRunner = new OrderRunner(stations, services);
        soundFollower = new SoundFollower(sound, fittings.sources(), services);
        balancer = new Balancer(workers, roster, clock.nanos());
    }

    WallConfig config() {
        return config;
    }

    OrderRunner orderRunner() {
        return orderRunner;
    }

    void configure(WallConfig next) {
        config = next;
        ringMemory.resize(next.desk().replayLength(), next.desk().replayBytes());
        configureCameras();
        balancer.configure();
        dispatch.configure(next.alarms(), clock.nanos());
        stations.configure(next);
    }

    private void configureCameras() {
        roster.configure(config.cameras());
        treatments.configure(config.cameras());
        floors.configure(config.map());
        posts.configure(config);
        accessories.configure(config.cameras());
    }

    /** With every camera down, no tile can turn out to be less live than it says. */
    boolean isIdle() {
        return roster.cameras().stream()
                .allMatch(camera -> camera.status().state().isDown());
    }

    /** Whether the next round should come within a frame. */
    boolean isChanging() {
        return stations.all().stream().anyMatch(Station::isChanging);
    }

    /** At a steady pace, whatever rounds come between. */
    void tick(long nowNanos) {
        balancer.tick(nowNanos);
    }

    /** The problem is the file's, or empty. The pulse is the step of the moving mark. */
    void round(String problem, int pulse, long nowNanos) {
        List<Station> all = stations.all();
        accessories.advance(services);
        dispatch.demand(services, config.desk().evidenceFolder(), nowNanos);
        tellAlarms(all);
        all.forEach(station -> station.demand(nowNanos));
        String alert = Captions.alert(
                roster.cameras().stream().map(camera -> camera.update(nowNanos)).toList());
        soundFollower.follow(all, nowNanos);
        all.forEach(station -> station.show(alert, problem, pulse, nowNanos));
    }

    Situation survey() {
        List<Station> all = stations.all();
        tellAlarms(all);
        return new Situation(
                all.get(0).view().layouts(),
                all.stream().map(Station::situation).toList(),
                roster.statuses(),
                dispatch.alarms.state(),
                dispatch.alarms.chimes(),
                dispatch.history.events(),
                accessories.mounts.statuses());
    }

    private void tellAlarms(List<Station> all) {
        all.forEach(station -> station.view()
                .setAlarms(dispatch.alarms.state().open(), config.alarms().enlarge() && station == all.get(0)));
    }

    /** Completes when every camera has had its TEARDOWN, and its decoders are freed. */
    CompletableFuture<Void> end() {
        sound.close();
        stations.all().forEach(Station::close);
        floors.close();
        return roster.close();
    }
}
