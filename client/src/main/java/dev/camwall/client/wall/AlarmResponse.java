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
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Names;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the wall does about alarms: it keeps their cameras ready, saves their clips and sounds the chime. Wall thread. */
final class AlarmResponse {
    private static final Logger LOG = LoggerFactory.getLogger(AlarmResponse.class);
    /** The cameras of this many of the first alarms are connected before their turn. */
    private static final int MOST_KEPT_READY = 8;

    private static final long CHIME_NANOS = 10_000_000_000L;
    /** A storm of alarms does not become one long noise. */
    private static final long SOONEST_CHIME_NANOS = 2_000_000_000L;

    private final SharedState shared;
    private final Sound sound;
    private final AlarmClips clips;
    private boolean ringing;
    private boolean news;
    private long rungNanos;

    AlarmResponse(SharedState shared, Sound sound, List<Event> leftOpen) {
        this.shared = shared;
        this.sound = sound;
        clips = new AlarmClips(shared, leftOpen);
        shared.alarms.listen(this::onRaised);
    }

    /** Call before the cameras follow a new file, while their video and their masks are still there. */
    void beforeReload(WallConfig next) {
        Set<String> kept = shared.roster.keepingTheirRings(next.cameras());
        clips.flush(camera -> !kept.contains(camera), "the camera's entry was changed");
    }

    /** Call once they have followed it. */
    void configure(Map<String, String> renames) {
        // Where names change places, each first takes one that no camera can have.
        String spare = Collections.disjoint(renames.keySet(), Set.copyOf(renames.values())) ? "" : "\n";
        renames.forEach((camera, to) -> rename(camera, spare + to));
        if (!spare.isEmpty()) {
            renames.values().forEach(to -> rename(spare + to, to));
        }
        Set<String> cameras =
                shared.roster.cameras().stream().map(RunningCamera::name).collect(Collectors.toSet());
        shared.alarms.configure(shared.config.alarms(), cameras);
        shared.outages.keepOnly(cameras);
    }

    private void rename(String camera, String to) {
        shared.alarms.rename(camera, to);
        shared.outages.rename(camera, to);
        clips.rename(camera, to);
    }

    private void onRaised(Alarm alarm, String camera) {
        LOG.info("Alarm on {}: {}", camera, Names.oneLine(alarm.text()));
        news = true;
        Optional.ofNullable(shared.config.alarms().clip())
                .ifPresent(span -> clips.promise(alarm, camera, reachingTheDeed(camera, span)));
    }

    /** Tampering is named some seconds after it is done, by when the usual clip would show only the blind camera. */
    private AlarmConfig.Clip reachingTheDeed(String camera, AlarmConfig.Clip span) {
        Duration late =
                shared.roster.find(camera).map(shared.attention::newlyLostFor).orElse(Duration.ZERO);
        Duration room = shared.config.operator().replayLength().minus(span.after());
        Duration before = Collections.min(List.of(span.before().plus(late), room));
        return before.compareTo(span.before()) > 0 ? new AlarmConfig.Clip(before, span.after()) : span;
    }

    /** Call before each update of the cameras. */
    void demand(long nowNanos) {
        Roster roster = shared.roster;
        shared.alarms.advance();
        shared.outages.update(
                roster.statuses(), camera -> deviceOf(roster.config(camera).url()));
        Alarms.State alarms = shared.alarms.state();
        Consumer<String> connect = name -> roster.find(name).ifPresent(camera -> camera.want(Demand.STANDBY));
        shared.config.cameras().stream()
                .filter(CameraConfig::warm)
                .map(CameraConfig::name)
                .forEach(connect);
        alarms.open().stream()
                .map(Alarm::camera)
                .distinct()
                .limit(MOST_KEPT_READY)
                .forEach(connect);
        clips.cameras().forEach(connect);
        clips.advance(nowNanos);
        chime(alarms.chimes() && !alarms.open().isEmpty(), nowNanos);
        boolean muted = shared.config.alarms().chime() && !alarms.chimes();
        shared.troubles.set("chime muted", muted ? "The alarm chime is switched off; B switches it on" : "");
    }

    private static String deviceOf(StreamUrl url) {
        return url.host() + (url.port() == url.scheme().defaultPort() ? "" : ":" + url.port());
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

    void close() {
        clips.flush(any -> true, "the wall was closed");
    }
}
