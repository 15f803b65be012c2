package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.camera.Roster;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.stream.Demand;
import dev.camwall.client.journal.Event;
import dev.camwall.client.wall.sound.Sound;
import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.config.yaml.Names;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Joins the alarms to the cameras, the disk and the loudspeaker. Wall thread. */
final class AlarmResponse implements Alarms.Listener {
    private record Clip(String camera, long fromNanos, long dueNanos) {}

    private static final Logger LOG = LoggerFactory.getLogger(AlarmResponse.class);
    /** The cameras of this many of the first alarms are connected before their turn. */
    private static final int MOST_KEPT_READY = 8;

    private static final long CHIME_NANOS = 10_000_000_000L;
    /** A storm of alarms does not become one long noise. */
    private static final long SOONEST_CHIME_NANOS = 2_000_000_000L;

    private final Sound sound;
    /** In the order in which they fall due. */
    private final Map<String, Clip> clips = new LinkedHashMap<>();

    private final BiConsumer<String, @Nullable Duration> group;
    private CompletableFuture<?> saving = CompletableFuture.completedFuture(null);
    private final List<String> fresh = new ArrayList<>();
    private boolean ringing;
    private boolean news;
    private long rungNanos;

    AlarmResponse(Sound sound, BiConsumer<String, @Nullable Duration> group) {
        this.sound = sound;
        this.group = group;
    }

    void configure(SharedState shared) {
        Set<String> cameras =
                shared.roster.cameras().stream().map(RunningCamera::name).collect(Collectors.toSet());
        shared.alarms.configure(shared.config.alarms(), cameras);
        shared.outages.keepOnly(cameras);
        clips.keySet().retainAll(cameras);
        fresh.retainAll(cameras);
    }

    @Override
    public void onRaised(Alarm alarm) {
        LOG.info("Alarm on {}: {}", alarm.camera(), Names.oneLine(alarm.text()));
        fresh.add(alarm.camera());
    }

    @Override
    public void onAcknowledged(String camera, @Nullable Duration snooze) {
        group.accept(camera, snooze);
    }

    /** Call before each update of the cameras. */
    void demand(SharedState shared, long nowNanos) {
        Roster roster = shared.roster;
        Alarms alarms = shared.alarms;
        alarms.advance();
        shared.outages.update(
                roster.statuses(), camera -> deviceOf(roster.config(camera).url()));
        AlarmConfig.Clip span = alarms.config().clip();
        if (span != null) {
            fresh.forEach(camera -> clips.putIfAbsent(
                    camera,
                    new Clip(
                            camera,
                            nowNanos - span.before().toNanos(),
                            nowNanos + span.after().toNanos())));
        }
        news |= !fresh.isEmpty();
        fresh.clear();
        Consumer<String> connect = name -> roster.camera(name).want(Demand.STANDBY);
        shared.config.cameras().stream()
                .filter(CameraConfig::warm)
                .map(CameraConfig::name)
                .forEach(connect);
        alarms.state().open().stream().limit(MOST_KEPT_READY).map(Alarm::camera).forEach(connect);
        clips.keySet().forEach(connect);
        saveDueClip(shared, nowNanos);
        chime(alarms.chimes() && !alarms.state().open().isEmpty(), nowNanos);
    }

    private static String deviceOf(StreamUrl url) {
        return url.host() + (url.port() == url.scheme().defaultPort() ? "" : ":" + url.port());
    }

    /** One at a time, so that a storm of alarms leaves the disk's queue to the operator. */
    private void saveDueClip(SharedState shared, long nowNanos) {
        clips.values().stream()
                .findFirst()
                .filter(clip -> saving.isDone() && nowNanos - clip.dueNanos >= 0)
                .ifPresent(clip -> {
                    clips.remove(clip.camera);
                    saving = shared.roster
                            .camera(clip.camera)
                            .ring()
                            .holdSince(clip.fromNanos)
                            .<CompletableFuture<?>>map(recording -> shared.saveClip(clip.camera, recording))
                            .orElseGet(() -> {
                                shared.noteClip(clip.camera, "the camera sent no video", Event.Outcome.FAILED);
                                return saving;
                            });
                });
    }

    private void chime(boolean wanted, long nowNanos) {
        if (wanted && (!ringing || nowNanos - rungNanos >= (news ? SOONEST_CHIME_NANOS : CHIME_NANOS))) {
            sound.chime();
            ringing = true;
            news = false;
            rungNanos = nowNanos;
        } else if (!wanted && ringing && nowNanos - rungNanos >= SOONEST_CHIME_NANOS) {
            sound.endChimes();
            ringing = false;
        }
    }
}
