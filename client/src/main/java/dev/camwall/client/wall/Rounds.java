package dev.camwall.client.wall;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.camera.Roster;
import dev.camwall.client.decode.Decoding;
import dev.camwall.client.evidence.Evidence;
import dev.camwall.client.evidence.WallClock;
import dev.camwall.client.health.Duty;
import dev.camwall.client.health.Progress;
import dev.camwall.client.health.SleepMeter;
import dev.camwall.client.health.ThreadMonitor;
import dev.camwall.client.health.Troubles;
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
import dev.camwall.client.store.LastRun;
import dev.camwall.client.store.Stored;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.hardware.DecodePools;
import dev.camwall.media.base.NanoClock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** All that the wall's thread owns, and what it does with it in each round. Wall thread, unless noted. */
final class Rounds {
    // Other threads may use what these say they may.
    final DecodePools workers;
    final Roster roster;
    final Stations stations;
    final Floors floors = new Floors();
    final Accessories accessories;
    final Evidence evidence;
    final AlarmDispatch dispatch;

    private final ThreadMonitor threads;
    private final Troubles troubles;
    private final WallClock calendar;
    private final Gaps gaps;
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
    Rounds(WallConfig first, Stored stored, Optional<LastRun> lastRun, Fittings fittings, Executor wallThread) {
        config = first;
        NanoClock clock = fittings.clock();
        threads = fittings.health().threads();
        troubles = fittings.health().troubles();
        WallMetrics metrics = fittings.metrics();
        workers = DecodePools.start(fittings.decoders().backend(), clock);
        ringMemory = new RingMemory(config.desk().replayLength(), config.desk().replayBytes());
        metrics.watch(ringMemory);
        calendar = new WallClock(clock, fittings.calendar());
        evidence = new Evidence(calendar);
        Decoding decoding =
                new Decoding(fittings.decoders(), workers, fittings.network().loops(), clock, metrics);
        Camera.Surroundings shared = new Camera.Surroundings(decoding, ringMemory, metrics::onLatency);
        roster = new Roster((camera, predecessor) ->
                new Camera(camera, url -> fittings.sources().lasting(camera, url), shared, predecessor));
        metrics.watchCameras(roster::cameras, clock);
        accessories = new Accessories(fittings.sources(), metrics, clock);
        configureCameras();
        dispatch = new AlarmDispatch(
                config.alarms(), stored, lastRun.map(LastRun::seen).orElse(Instant.EPOCH), roster, calendar, sound);
        dispatch.configure(config.alarms());
        gaps = new Gaps(dispatch.history, calendar, new SleepMeter(clock));
        lastRun.ifPresent(gaps::onStart);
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
                troubles,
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
        fittings.network().loops().forEach(loop -> threads.watch(Duty.NETWORK, Progress.ofEcho(loop)));
        threads.watch(Duty.DECODING, Progress.ofEcho(workers.firstInLine()));
        threads.watch(Duty.DECODING, workers::canWork);
        threads.watch(Duty.ONVIF, Progress.ofEcho(fittings.sources().onvifThread()));
        threads.watch(Duty.SOUND, sound.progress());
        threads.watch(Duty.EVIDENCE, evidence.progress());
    }

    WallConfig config() {
        return config;
    }

    OrderRunner orderRunner() {
        return orderRunner;
    }

    /** Whole or not at all: if it throws, the wall is as it was. */
    void configure(WallConfig next) {
        WallConfig before = config;
        try {
            apply(next);
        } catch (RuntimeException | Error failed) {
            troubles.guard("undoing a reload", () -> apply(before));
            throw failed;
        }
    }

    /** What is likeliest to fail comes first, and what cannot be undone last. */
    private void apply(WallConfig next) {
        config = next;
        configureCameras();
        balancer.configure();
        stations.configure(next);
        ringMemory.resize(next.desk().replayLength(), next.desk().replayBytes());
        dispatch.configure(next.alarms());
    }

    private void configureCameras() {
        treatments.configure(config.cameras());
        roster.configure(config.cameras());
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
        troubles.guard(
                "watching the wall's threads",
                () -> threads.check(nowNanos).ifPresent(stop -> {
                    gaps.onStop(stop);
                    excuseCameras(nowNanos);
                }));
        troubles.guard("following the calendar", () -> followCalendar(nowNanos));
        // After a pause, a worker that was in the middle of a step would pass for stuck.
        if (!threads.wasPaused()) {
            troubles.guard("sharing the decoders", () -> balancer.tick(nowNanos));
        }
    }

    private void followCalendar(long nowNanos) {
        Duration step = calendar.follow();
        if (!step.isZero()) {
            dispatch.alarms.onCalendarStep();
            if (gaps.onCalendarStep(step)) {
                excuseCameras(nowNanos);
            }
        }
    }

    private void excuseCameras(long nowNanos) {
        roster.cameras().forEach(camera -> camera.excuse(nowNanos));
    }

    /** A throw in one part costs only that part. The pulse is the step of the moving mark. */
    void round(int pulse, long nowNanos) {
        List<Station> all = stations.all();
        troubles.guard("steering and camera events", () -> accessories.advance(services));
        troubles.guard(
                "the alarms", () -> dispatch.demand(services, config.desk().evidenceFolder(), nowNanos));
        tellAlarms(all);
        all.forEach(station -> station.demand(nowNanos));
        long runningUntil = threads.runningUntilNanos();
        boolean lags = threads.lags(nowNanos);
        for (Camera camera : roster.cameras()) {
            troubles.guard("a camera", () -> camera.update(runningUntil, lags, nowNanos));
        }
        troubles.guard("the sound", () -> soundFollower.follow(all, nowNanos));
        String alert = Captions.alert(roster.statuses());
        String problem = String.join("   ·   ", troubles.lines());
        for (Station station : all) {
            station.screen().running().renew(runningUntil);
            station.show(alert, problem, pulse, nowNanos);
        }
    }

    Situation survey() {
        List<Station> all = stations.all();
        tellAlarms(all);
        return new Situation(
                calendar.timeOf(threads.runningUntilNanos() - ThreadMonitor.LEASE_NANOS)
                        .toInstant(),
                all.get(0).view().layouts(),
                all.stream().map(Station::situation).toList(),
                roster.statuses(),
                dispatch.alarms.state(),
                dispatch.alarms.chimes(),
                dispatch.history.events(),
                accessories.mounts.statuses());
    }

    private void tellAlarms(List<Station> all) {
        all.forEach(station -> troubles.guard(
                "showing the alarms",
                () -> station.view()
                        .setAlarms(
                                dispatch.alarms.state().open(), config.alarms().enlarge() && station == all.get(0))));
    }

    /** Completes when every camera has had its TEARDOWN, and its decoders are freed. */
    CompletableFuture<Void> end() {
        sound.close();
        stations.all().forEach(Station::close);
        floors.close();
        return roster.close();
    }
}
