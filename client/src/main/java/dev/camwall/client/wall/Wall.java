package dev.camwall.client.wall;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.camera.Roster;
import dev.camwall.client.decode.Decoding;
import dev.camwall.client.decode.Drop;
import dev.camwall.client.engine.Workers;
import dev.camwall.client.evidence.Evidence;
import dev.camwall.client.evidence.WallClock;
import dev.camwall.client.load.Claim;
import dev.camwall.client.load.Load;
import dev.camwall.client.load.MainStreams;
import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.picture.Darkroom;
import dev.camwall.client.remote.Order;
import dev.camwall.client.remote.Remote;
import dev.camwall.client.remote.Situation;
import dev.camwall.client.ring.Shelf;
import dev.camwall.client.site.Floors;
import dev.camwall.client.site.Posts;
import dev.camwall.client.sound.Sound;
import dev.camwall.client.source.Sources;
import dev.camwall.client.station.Captions;
import dev.camwall.client.station.Room;
import dev.camwall.client.station.Station;
import dev.camwall.client.store.Stored;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.WallConfig;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.media.base.NanoClock;
import dev.camwall.protocol.net.Network;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.screen.ScreenListener;
import dev.camwall.renderer.screen.Screens;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the cameras and the screens' rules on a thread of its own, and keeps each scene true to them. */
public final class Wall implements AutoCloseable {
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
            Decoders decoders,
            WallMetrics metrics,
            NanoClock clock,
            Clock calendar) {}

    private static final Logger LOG = LoggerFactory.getLogger(Wall.class);
    private static final long TICK_NANOS = 100_000_000;

    private static final long PULSE_NANOS = 4 * TICK_NANOS;
    private static final long CLOSE_MILLIS = 500;

    private final Fittings fittings;
    private final NanoClock clock;
    private final Workers workers;
    private final Shelf shelf;
    private final Roster roster;
    private final Darkroom darkroom = new Darkroom();
    private final Floors floors = new Floors();
    private final Posts posts = new Posts();
    private final Accessories accessories;
    private final Evidence evidence;
    private final Stations stations;
    private final Ear ear;
    private final Load load;
    private final MainStreams mainStreams;
    private final Errands errands = new Errands();
    private final Sound sound = new Sound();
    private final Dispatch dispatch;
    private final Room room;
    private final Steward steward;
    private final Thread thread = new Thread(this::run, "camwall-wall");
    private final CompletableFuture<Void> camerasClosed = new CompletableFuture<>();
    private volatile boolean closing;
    private volatile Situation situation;
    private WallConfig config;
    private String problem = "";
    private long tickedNanos;

    /** Main thread. */
    public Wall(WallConfig first, Stored stored, Fittings fittings) {
        this.fittings = fittings;
        clock = fittings.clock;
        config = fittings.windows.appliedTo(first);
        workers = Workers.start(fittings.decoders.backend(), clock);
        shelf = new Shelf(config.desk().replayLength(), config.desk().replayBytes());
        WallClock calendar = new WallClock(clock, fittings.calendar);
        evidence = new Evidence(calendar);
        Sources sources = new Sources(fittings.network);
        Decoding decoding = new Decoding(fittings.decoders, workers, fittings.network.loops(), clock, fittings.metrics);
        roster = new Roster(new Keeper(
                sources, new Camera.Surroundings(decoding, shelf, fittings.metrics::onLatency), fittings.metrics));
        roster.configure(config.cameras());
        darkroom.configure(config.cameras());
        floors.configure(config.map());
        posts.configure(config);
        accessories = new Accessories(sources, fittings.metrics, clock);
        accessories.configure(config.cameras());
        dispatch = new Dispatch(config.alarms(), stored, roster, calendar, sound);
        dispatch.configure(config.alarms(), clock.nanos());
        room = new Room(
                roster,
                darkroom,
                decoding,
                evidence,
                calendar,
                dispatch.alarms,
                dispatch.history,
                accessories.mounts,
                floors,
                posts,
                errands,
                fittings.screens,
                fittings.screens::requestClose);
        stations = new Stations(config, fittings, room);
        for (int i = 0; i < Math.min(stored.screens().size(), stations.all().size()); i++) {
            stations.all().get(i).view().recall(stored.screens().get(i));
        }
        steward = new Steward(stations, room);
        ear = new Ear(sound, sources, room);
        situation = survey();
        // What the hardware has no room for comes to the CPU, so the CPU alone tells of overload.
        load = new Load(workers.cpu().size(), clock.nanos());
        mainStreams = new MainStreams(claims(), clock.nanos());
        fittings.metrics.watch(shelf);
        thread.setDaemon(true);
        thread.start();
    }

    private List<Claim> claims() {
        return roster.cameras().stream().map(Camera::claim).toList();
    }

    /** In the configuration's order, like the next. Any thread. */
    public List<Camera> cameras() {
        return roster.cameras();
    }

    public List<Screen> screens() {
        return stations.all().stream().map(Station::screen).toList();
    }

    public Thread thread() {
        return thread;
    }

    public boolean canDecode() {
        return workers.canWork();
    }

    /** Any thread. {@link #configure} has a floor read again if one of its files has changed. */
    public List<Path> floorFiles() {
        return floors.files();
    }

    /** Any thread. The warning is about a part of the file that cannot be applied, or empty. */
    public CompletableFuture<Void> configure(WallConfig loaded, String warning) {
        List<SiteMap.Drawing> outdated = floors.outdated();
        return CompletableFuture.runAsync(
                () -> {
                    floors.forget(outdated);
                    WallConfig next = fittings.windows.appliedTo(loaded);
                    if (!next.equals(config) || !problem.equals(warning)) {
                        config = next;
                        problem = warning;
                        shelf.resize(next.desk().replayLength(), next.desk().replayBytes());
                        roster.configure(next.cameras());
                        darkroom.configure(next.cameras());
                        floors.configure(next.map());
                        posts.configure(next);
                        accessories.configure(next.cameras());
                        mainStreams.serve(claims());
                        dispatch.configure(next.alarms(), clock.nanos());
                        stations.configure(next);
                        stations.all().forEach(station -> station.notices().confirm("Configuration reloaded"));
                        situation = survey();
                        LOG.info("Configuration reloaded");
                    }
                },
                errands);
    }

    /** Shows the words on every screen until the next configuration. Any thread. */
    public void complain(String words) {
        errands.execute(() -> problem = words);
    }

    /** Any thread, like the next three. */
    public Situation situation() {
        return situation;
    }

    /** Any order but a reload. */
    public CompletableFuture<Remote.Done> perform(Order order) {
        long askedNanos = clock.nanos();
        return soon(() -> {
            CompletableFuture<Remote.Done> done =
                    steward.perform(order, situation, config.desk().evidenceFolder(), clock.nanos() - askedNanos);
            situation = survey();
            return done;
        });
    }

    /** The caller closes the photo. */
    public CompletableFuture<Photo> photograph(String camera) {
        return soon(() -> steward.photograph(roster.camera(situation.camera(camera))));
    }

    /** The consumer hears of each alarm that ends here and not at another wall's word, with its snooze if it has one. */
    public void onAcknowledged(BiConsumer<String, @Nullable Duration> consumer) {
        dispatch.tellGroupThrough(consumer);
    }

    private <T> CompletableFuture<T> soon(Supplier<CompletableFuture<T>> task) {
        return CompletableFuture.completedFuture(task).thenComposeAsync(Supplier::get, errands::executeSoon);
    }

    private Situation survey() {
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

    /** If this thread dies or sticks, the moving mark stops, and the watchdog ends the program. */
    private void run() {
        try {
            long nextTick = clock.nanos();
            while (!closing) {
                long now = clock.nanos();
                if (now - nextTick >= 0) {
                    long period = isIdle() ? 2 * TICK_NANOS : TICK_NANOS;
                    nextTick = now + period;
                    tickedNanos += period;
                    tick(now);
                }
                round(now);
                errands.runUntilRound(
                        clock,
                        now,
                        stations.all().stream().anyMatch(Station::isChanging)
                                ? Errands.AFTER_INPUT_NANOS
                                : nextTick - now);
            }
        } catch (InterruptedException unexpected) {
            Thread.currentThread().interrupt();
        } finally {
            sound.close();
            stations.all().forEach(Station::close);
            floors.close();
            var unused = CompletableFuture.allOf(
                            cameras().stream().map(Camera::close).toArray(CompletableFuture[]::new))
                    .thenRun(() -> camerasClosed.complete(null));
        }
    }

    /** With every camera down, no tile can turn out to be less live than it says. */
    private boolean isIdle() {
        return cameras().stream().allMatch(camera -> camera.status().state().isDown());
    }

    private void tick(long nowNanos) {
        workers.replaceStuck(stuck -> LOG.error("A decode worker is stuck: {}", Stacks.of(stuck)));
        load.update(
                workers.cpu().busyNanos(),
                cameras().stream()
                        .mapToLong(camera -> camera.tally().dropped(Drop.OVERLOAD))
                        .sum(),
                nowNanos);
        mainStreams.update(load, nowNanos);
    }

    private void round(long nowNanos) {
        List<Station> all = stations.all();
        accessories.advance(room);
        dispatch.demand(room, config.desk().evidenceFolder(), nowNanos);
        tellAlarms(all);
        all.forEach(station -> station.demand(nowNanos));
        String alert = Captions.alert(
                cameras().stream().map(camera -> camera.update(nowNanos)).toList());
        ear.follow(all, nowNanos);
        all.forEach(station -> station.show(alert, problem, (int) (tickedNanos / PULSE_NANOS), nowNanos));
        situation = survey();
    }

    /** Stops the cameras that move, sends every camera its TEARDOWN, frees the decoders, and finishes the evidence. Any thread. */
    @Override
    public void close() {
        CompletableFuture<Void> stopped = accessories.close();
        closing = true;
        errands.execute(() -> {});
        camerasClosed
                .copy()
                .completeOnTimeout(null, CLOSE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        workers.close();
        evidence.close();
        stopped.join();
    }
}
