package dev.camwall.client.wall;

import dev.camwall.client.alarm.EventSubscriptions;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.TroubleRows;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.replay.evidence.EvidenceUpkeep;
import dev.camwall.client.view.PictureSettings;
import dev.camwall.client.wall.sound.Sound;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.base.NanoClock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The wall's loop, which owns all its state. It has no thread, and no window. Wall thread, unless noted. */
final class WallLoop {
    private static final Logger LOG = LoggerFactory.getLogger(WallLoop.class);
    private static final String FILE_TROUBLE = "file";
    private static final long UNMASKED_SHOWN_NANOS = 600_000_000_000L;
    private static final long TICK_NANOS = 100_000_000;
    private static final long PULSE_NANOS = 4 * TICK_NANOS;

    // Other threads may use what these say they may.
    final SharedState shared;
    final ScreenControllers screens;
    final EventSubscriptions subscriptions;
    final LivePictures livePictures;

    private final WallPorts ports;
    private final ThreadMonitor threads;
    private final Troubles troubles;
    private final Sound sound;
    private final EvidenceUpkeep upkeep;
    private final AlarmResponse alarms;
    private final ActivityTiles activityTiles;
    private final Gaps gaps;
    private final TroubleRows troubleRows;
    private final SoundFollower soundFollower;
    private final LoadBalancer balancer;
    private final TamperPhotos tamperPhotos;
    private String fileProblem = "";
    private long nextTickNanos;
    private long tickedNanos;
    private boolean rehearsed;

    /** Main thread. */
    WallLoop(WallConfig filed, SavedState saved, Optional<LastRun> lastRun, WallPorts ports, Executor wallThread) {
        this.ports = ports;
        threads = ports.threads();
        troubles = ports.threads().troubles();
        NanoClock clock = ports.clock();

        Instant savedAt = lastRun.map(LastRun::seen).orElse(Instant.EPOCH);
        shared = new SharedState(ports.windowOptions().appliedTo(filed), saved, savedAt, ports, wallThread);
        sound = new Sound(ports.windowOptions().headless());
        upkeep = new EvidenceUpkeep(shared.journal, shared.history, troubles, shared.evidence);
        alarms = new AlarmResponse(shared, sound, saved.openRows());
        activityTiles = new ActivityTiles(shared);
        troubleRows = new TroubleRows(troubles, shared.history);
        subscriptions = new EventSubscriptions(ports.cameras()::events, clock);
        gaps = new Gaps(shared.history, shared.calendar, new SleepMeter(clock));
        lastRun.ifPresent(gaps::onStart);
        configureCameras();
        alarms.configure(Map.of());
        screens = new ScreenControllers(shared, ports, (command, sender) -> {
            var unused = dispatch(command, sender, 0);
        });
        try {
            screens.openAll(saved.screens());
        } catch (RuntimeException noSecondScreen) {
            var unused = stopCameras();
            throw noSecondScreen;
        }
        shared.clipExport.drawMasksOn(screens.numbered(1).screen());
        tamperPhotos = new TamperPhotos(shared, () -> screens.numbered(1).snapshots());
        livePictures = new LivePictures(screens.numbered(1).screen(), shared);
        shared.attention.followRoster();
        soundFollower = new SoundFollower(sound, ports.cameras(), shared);
        balancer = new LoadBalancer(shared.decoding.workers(), shared.roster, clock.nanos());
        threads.watch(Duty.SOUND, sound.progress());
        threads.watch(Duty.EVIDENCE, shared.evidence.progress());
        nextTickNanos = clock.nanos();
    }

    /** Every command comes through here. */
    CompletableFuture<Outcome> dispatch(Command command, Sender sender, long waitedNanos) {
        return new Dispatcher(shared, screens, ports, sender, waitedNanos).dispatch(command);
    }

    /** For a file that was read again. The warning is about a part of it that cannot be applied, or empty. */
    void reload(WallConfig loaded, String warning) {
        if (!ports.windowOptions().appliedTo(loaded).equals(shared.config) || !fileProblem.equals(warning)) {
            configure(loaded);
            showFileProblem(warning);
            screens.all().forEach(screen -> screen.notices().mention(shared.words.get("wall.reloaded")));
            LOG.info("Configuration reloaded");
        }
    }

    /** On every screen, until the next reload. */
    void showFileProblem(String words) {
        fileProblem = words;
        troubles.set(FILE_TROUBLE, words);
    }

    /** Whole or not at all: if it throws, the wall is as it was. */
    void configure(WallConfig next) {
        WallConfig before = shared.config;
        Map<String, String> renames = shared.roster.renames(next.cameras());
        if (!renames.isEmpty()) {
            shared.acts.endAll();
        }
        alarms.beforeReload(next);
        PictureSettings maskedBefore = shared.pictures;
        try {
            apply(ports.windowOptions().appliedTo(next));
        } catch (RuntimeException | Error failed) {
            troubles.guard("undoing a reload", () -> apply(before));
            throw failed;
        }
        alarms.configure(renames);
        shared.shifts.configure(next.users());
        shared.clipExport.configure();
        tellOfUnmasked(before, maskedBefore, renames);
    }

    /** A save that failed halfway looks like a decision, so somebody must be told. */
    private void tellOfUnmasked(WallConfig before, PictureSettings masked, Map<String, String> renames) {
        List<String> unmasked = before.cameras().stream()
                .map(CameraConfig::name)
                .filter(old -> shared.pictures.knows(renames.getOrDefault(old, old))
                        && shared.pictures
                                .treatment(renames.getOrDefault(old, old))
                                .masks()
                                .isEmpty()
                        && !masked.treatment(old).masks().isEmpty())
                .map(old -> renames.getOrDefault(old, old))
                .toList();
        if (!unmasked.isEmpty()) {
            LOG.warn("No privacy mask is left on {}", String.join(", ", unmasked));
            String others = unmasked.size() > 1 ? " and " + (unmasked.size() - 1) + " more" : "";
            troubles.report(
                    "unmasked",
                    "The file has taken the privacy masks off " + unmasked.get(0) + others,
                    UNMASKED_SHOWN_NANOS);
        }
    }

    /** What is likeliest to fail comes first, and what cannot be undone last. */
    private void apply(WallConfig next) {
        shared.config = next;
        shared.chooseWords();
        configureCameras();
        balancer.configure();
        screens.configure();
        ports.surroundings()
                .ringMemory()
                .resize(next.operator().replayLength(), next.operator().replayBytes());
    }

    private void configureCameras() {
        WallConfig config = shared.config;
        shared.pictures = shared.pictures.configured(config.cameras(), shared.calendar.nanos());
        if (config.cameras().stream()
                .anyMatch(camera -> !camera.picture().masks().isEmpty())) {
            shared.hasHadMasks = true;
        }
        shared.roster.configure(config.cameras());
        shared.archives.configure(shared.roster);
        shared.floors.configure(config.map());
        shared.positions = shared.positions.configured(config);
        shared.ptz.configure(config.cameras());
        subscriptions.configure(config.cameras());
        activityTiles.configure();
    }

    /** Makes one round, and returns how long the next may wait if nothing happens. */
    long step(long nowNanos) {
        if (nowNanos - nextTickNanos >= 0) {
            // With every camera down, no tile can turn out to be less live than it says.
            boolean idle = shared.roster.cameras().stream()
                    .allMatch(camera -> camera.status().state().isDown());
            long period = idle ? 2 * TICK_NANOS : TICK_NANOS;
            nextTickNanos = nowNanos + period;
            tickedNanos += period;
            tick(nowNanos);
        }
        round((int) (tickedNanos / PULSE_NANOS), nowNanos);
        return screens.all().stream().anyMatch(ScreenController::isChanging)
                ? WallTasks.AFTER_INPUT_NANOS
                : nextTickNanos - nowNanos;
    }

    /** At a steady pace, whatever rounds come between. */
    private void tick(long nowNanos) {
        troubles.guard(
                "watching the wall's threads", () -> threads.check(nowNanos).ifPresent(this::onStop));
        troubles.guard("following the calendar", () -> followCalendar(nowNanos));
        troubles.guard(
                "the evidence folder",
                () -> upkeep.advance(shared.config, shared.calendar.now().toInstant(), nowNanos));
        troubles.guard("journalling acts", shared.acts::advance);
        troubles.guard(
                "the guard's shift",
                () -> shared.shifts
                        .advance()
                        .ifPresent(words ->
                                screens.all().forEach(screen -> screen.notices().warn(shared.words.translate(words)))));
        troubles.guard("listing the wall's troubles", this::listTroubles);
        if (!rehearsed
                && !ports.windowOptions().headless()
                && screens.all().stream().anyMatch(ScreenController::wasUsed)) {
            rehearsed = true;
            troubles.guard(
                    "preparing the controls",
                    () -> screens.all().get(0).rehearsal().start());
        }
        // After a pause, a worker that was in the middle of a step would pass for stuck.
        if (!threads.wasPaused()) {
            troubles.guard("sharing the decoders", () -> balancer.tick(nowNanos));
        }
    }

    private void listTroubles() {
        shared.chooseWords();
        Predicate<String> isDown =
                camera -> shared.roster.camera(camera).status().state().isDown();
        troubles.set("camera events", subscriptions.problem(isDown));
        String silence = shared.config.alarms().chime() ? sound.problem() : "";
        troubles.set("sound", silence);
        shared.chimeIsSilent = !silence.isEmpty();
        troubleRows.update(shared.calendar.now().toInstant());
    }

    private void onStop(ThreadMonitor.Stop stop) {
        gaps.onStop(stop);
        excuseCameras(stop.toNanos());
    }

    private void followCalendar(long nowNanos) {
        Duration step = shared.calendar.follow();
        if (!step.isZero()) {
            Duration slept = gaps.onCalendarStep(step);
            shared.alarms.onCalendarStep(step.minus(slept));
            if (step.abs().compareTo(Gaps.NOTABLE_STEP) >= 0) {
                screens.all().forEach(ScreenController::onCalendarStep);
            }
            if (!slept.isZero()) {
                excuseCameras(nowNanos);
                // The steady clock stood still, so the video from before would be dated later by the length of the
                // sleep.
                ports.surroundings().ringMemory().clear();
            }
        }
    }

    private void excuseCameras(long nowNanos) {
        shared.roster.cameras().forEach(camera -> camera.excuse(nowNanos));
    }

    /** A throw in one part costs only that part. The pulse is the step of the moving mark. */
    private void round(int pulse, long nowNanos) {
        List<ScreenController> all = screens.all();
        troubles.guard("steering and camera events", () -> {
            shared.ptz.advance();
            subscriptions.drainNoticed(activityTiles::onEvent);
            subscriptions.drain(trigger -> {
                var unused = dispatch(Command.Raise.of(trigger), Sender.CAMERA, 0);
            });
        });
        troubles.guard("activity and tampering", shared.attention::followRoster);
        troubles.guard("the alarms", () -> alarms.demand(nowNanos));
        showAlarms();
        all.forEach(screen -> screen.advance(nowNanos));
        troubles.guard("the activity tiles", () -> activityTiles.choose(all, nowNanos));
        all.forEach(screen -> screen.demand(nowNanos));
        troubles.guard("pictures for the page", () -> livePictures.demand(nowNanos));
        long runningUntil = threads.runningUntilNanos();
        boolean lags = threads.lags(nowNanos);
        for (RunningCamera camera : shared.roster.cameras()) {
            troubles.guard("a camera", () -> camera.update(runningUntil, lags, nowNanos));
        }
        troubles.guard("activity and tampering", () -> shared.attention.update(tamperPhotos, nowNanos));
        troubles.guard("pictures for the page", () -> livePictures.take(nowNanos));
        troubles.guard("the sound", () -> soundFollower.follow(all, nowNanos));
        String alert = Captions.alert(shared.roster.statuses(), shared.words);
        List<String> problems = troubles.lines();
        for (ScreenController screen : all) {
            screen.screen().running().renew(runningUntil);
            screen.show(alert, problems, pulse, nowNanos);
        }
    }

    private void showAlarms() {
        for (ScreenController screen : screens.all()) {
            boolean takesOver =
                    shared.config.alarms().enlarge() && screen == screens.all().get(0);
            troubles.guard(
                    "showing the alarms",
                    () -> screen.view().setAlarms(shared.alarms.state().open(), takesOver));
        }
    }

    WallSnapshot snapshot() {
        showAlarms();
        troubles.guard("the activity tiles", () -> activityTiles.fill(screens.all()));
        ZonedDateTime lastRan = shared.calendar.timeOf(threads.runningUntilNanos() - ThreadMonitor.LEASE_NANOS);
        return new WallSnapshot(
                lastRan.toInstant(),
                screens.all().stream().map(ScreenController::snapshot).toList(),
                shared.roster.statuses(),
                shared.roster.groups(),
                shared.alarms.state(),
                shared.history.revision(),
                shared.ptz.statuses(),
                shared.exports.progress(),
                shared.attention.switchedOff(),
                shared.shifts.guard());
    }

    /** Ends moves and subscriptions. Any thread: it needs nothing of the wall's, which may be stuck. */
    CompletableFuture<Void> stopCameras() {
        // A stop is worth more of the exit's time than any other farewell.
        return CompletableFuture.allOf(
                shared.ptz.close().completeOnTimeout(null, 900, TimeUnit.MILLISECONDS),
                subscriptions.close().completeOnTimeout(null, 500, TimeUnit.MILLISECONDS));
    }

    /** Completes when every camera has had its TEARDOWN, and its decoders and players are freed. */
    CompletableFuture<Void> end() {
        troubles.guard("saving the last clips", alarms::close);
        troubles.guard("journalling acts", shared.acts::endAll);
        sound.close();
        upkeep.close();
        screens.all().forEach(ScreenController::close);
        shared.floors.close();
        return CompletableFuture.allOf(shared.archives.closePlayers(), shared.roster.close());
    }
}
