package dev.camwall.client.api;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.alarm.Snoozes;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.client.camera.ptz.PtzRefusal;
import dev.camwall.client.camera.ptz.PtzStatus;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.client.replay.PlayerStatus;
import dev.camwall.client.replay.evidence.ExportProgress;
import dev.camwall.client.view.Past;
import dev.camwall.client.view.View;
import dev.camwall.client.view.ViewSnapshot;
import dev.camwall.client.wall.WallSnapshot;
import dev.camwall.media.base.Named;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JSON that tells of a wall. Its fields are part of the supported interface, and null while they are unknown. */
public final class Documents {
    private Documents() {}

    /** The body of {@code /api/cameras}. */
    public record CameraDetails(
            String name,
            @Nullable String group,
            State state,
            StreamKind stream,
            boolean degraded,
            boolean identicalPicture,
            boolean unstable,
            @Nullable Boolean active,
            @Nullable String tampered,
            @Nullable Codec codec,
            @Nullable Integer width,
            @Nullable Integer height,
            double fps,
            @Nullable String decoder,
            @Nullable Double pictureAgeSeconds,
            @Nullable String error) {
        public static CameraDetails of(CameraStatus camera, WallSnapshot wall) {
            StreamInfo video = camera.video();
            Duration age = camera.pictureAge();
            return new CameraDetails(
                    camera.name(),
                    wall.groups().get(camera.name()),
                    camera.state(),
                    camera.stream(),
                    camera.isDegraded(),
                    camera.showsIdenticalPicture(),
                    camera.isUnstable(),
                    camera.attention().active(),
                    tamperedOf(camera),
                    video == null ? null : video.codec(),
                    video == null ? null : video.picture().width(),
                    video == null ? null : video.picture().height(),
                    (double) Math.round(camera.fps() * 10) / 10,
                    video == null ? null : video.backend().id(),
                    age == null ? null : (double) age.toMillis() / 1000,
                    camera.verdict().error());
        }
    }

    /** Without the figures, which change all the time. */
    public record CameraState(
            String name,
            @Nullable String group,
            State state,
            boolean identicalPicture,
            boolean unstable,
            @Nullable Boolean active,
            @Nullable String tampered,
            @Nullable String error) {
        public static CameraState of(CameraStatus camera, WallSnapshot wall) {
            return new CameraState(
                    camera.name(),
                    wall.groups().get(camera.name()),
                    camera.state(),
                    camera.showsIdenticalPicture(),
                    camera.isUnstable(),
                    camera.attention().active(),
                    tamperedOf(camera),
                    camera.verdict().error());
        }

        public CameraState stillActive() {
            return new CameraState(name, group, state, identicalPicture, unstable, true, tampered, error);
        }
    }

    private static @Nullable String tamperedOf(CameraStatus camera) {
        Tampering state = camera.attention().tampered();
        return state == null ? null : Named.idOf(state);
    }

    /** One of the two is null. */
    public record Shown(@Nullable String layout, @Nullable String camera) {
        public static Shown of(WallSnapshot.Screen screen) {
            String camera = screen.view().enlargedCamera();
            return new Shown(camera == null ? screen.view().layout() : null, camera);
        }
    }

    /** Screens count from 1. */
    public record ScreenDetails(
            int screen,
            boolean connected,
            String layout,
            @Nullable String camera,
            View.@Nullable Touring tour,
            List<@Nullable String> tiles,
            boolean past) {
        public static ScreenDetails of(WallSnapshot.Screen screen) {
            ViewSnapshot view = screen.view();
            return new ScreenDetails(
                    screen.number(),
                    screen.connected(),
                    view.layout(),
                    view.enlargedCamera(),
                    !view.canTour() ? null : view.touring() == View.Touring.NONE ? View.Touring.PAUSED : view.touring(),
                    view.tiles().stream()
                            .map(name -> name.isEmpty() ? null : name)
                            .toList(),
                    screen.past() != null);
        }
    }

    /** A live screen has no instant, the speed 1 and no cameras. */
    public record Time(@Nullable Instant at, double speed, List<PastCamera> cameras) {
        public static Time of(WallSnapshot.Screen screen) {
            Past past = screen.past();
            return past == null
                    ? new Time(null, 1, List.of())
                    : new Time(
                            past.at(),
                            past.speed(),
                            past.cameras().stream().map(PastCamera::of).toList());
        }
    }

    /** {@code picture} is when the one on the tile was taken, and {@code next} when a gap ends. */
    record PastCamera(
            String name,
            String state,
            @Nullable Instant picture,
            @Nullable Instant next,
            @Nullable Double clockOffsetSeconds,
            @Nullable String error) {
        static PastCamera of(Past.Track track) {
            PlayerStatus status = track.status();
            Duration offset = track.clockOffset();
            StreamFault fault = status.fault();
            return new PastCamera(
                    track.camera(),
                    Named.idOf(status.state()),
                    track.picture(),
                    status.state() == PlayerStatus.State.NO_RECORDING ? status.next() : null,
                    offset == null ? null : (double) offset.toMillis() / 1000,
                    fault == null ? null : fault.message());
        }
    }

    /** The error says why it cannot be steered, or why the latest command failed. */
    public record Ptz(
            String camera,
            boolean steerable,
            boolean turns,
            boolean zooms,
            List<String> presets,
            boolean moving,
            @Nullable String error) {
        public static Ptz of(PtzStatus camera) {
            StreamFault trouble = camera.trouble();
            PtzRefusal refusal = camera.refusal();
            return new Ptz(
                    camera.camera(),
                    camera.isSteerable(),
                    camera.turns(),
                    camera.zooms(),
                    camera.presets(),
                    camera.isMoving(),
                    trouble != null ? trouble.message() : refusal != null ? refusal.words() : null);
        }
    }

    /** The most urgent comes first. */
    public record AlarmList(boolean chime, List<OpenAlarm> open, List<Snoozed> snoozed, int missed, long lastMissed) {
        public static AlarmList of(WallSnapshot wall) {
            Alarms.State all = wall.alarms();
            return new AlarmList(
                    all.chimes(),
                    all.open().stream().map(OpenAlarm::of).toList(),
                    all.snoozes().stream().map(Snoozed::of).toList(),
                    all.missed(),
                    all.lastMissed());
        }
    }

    record OpenAlarm(long id, String camera, String text, int priority, int count, Instant raised) {
        static OpenAlarm of(Alarm alarm) {
            return new OpenAlarm(
                    alarm.id(), alarm.camera(), alarm.text(), alarm.priority(), alarm.count(), alarm.raised());
        }
    }

    /** With no text, it covers every kind of alarm at the priority. */
    record Snoozed(String camera, Instant until, @Nullable String text, int priority) {
        static Snoozed of(Snoozes.Snooze snooze) {
            return new Snoozed(
                    snooze.camera(), snooze.until(), snooze.text().isEmpty() ? null : snooze.text(), snooze.priority());
        }
    }

    /** {@code done} is a share, from 0 to 1. */
    public record Export(
            long id,
            List<String> cameras,
            Instant from,
            Instant to,
            String note,
            ExportProgress.State state,
            double done,
            List<String> files,
            String problem) {
        public static Export of(ExportProgress export) {
            return new Export(
                    export.id(),
                    export.cameras(),
                    export.span().start(),
                    export.span().end(),
                    export.note(),
                    export.state(),
                    export.done(),
                    export.files(),
                    export.problem());
        }
    }
}
