package dev.camwall.client.wall.screen;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.camera.Roster;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.ptz.PtzControls;
import dev.camwall.client.camera.ring.Recording;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.History;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.replay.Evidence;
import dev.camwall.client.view.CameraPositions;
import dev.camwall.client.view.Floors;
import dev.camwall.client.view.PictureSettings;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Names;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The state that all screens and all commands share. Wall thread. */
public final class SharedState {
    /** A clip is the camera's own stream, with all that its masks hide. */
    public static final String NO_CLIPS = "a camera with a privacy mask has no clips";

    public final Decoding decoding;
    public final CalendarClock calendar;
    public final Troubles troubles;
    /** Runs what other threads have for the wall's. */
    public final Executor wallThread;

    public final Roster roster;
    public final PtzControls ptz;
    public final History history;
    public final Alarms alarms;
    public final Evidence evidence;
    public final Floors floors = new Floors();
    public WallConfig config;
    public PictureSettings pictures = PictureSettings.NONE;
    public CameraPositions positions = CameraPositions.NONE;

    public SharedState(
            WallConfig config,
            Decoding decoding,
            CalendarClock calendar,
            Troubles troubles,
            Executor wallThread,
            Roster roster,
            PtzControls ptz,
            History history,
            Alarms alarms) {
        this.config = config;
        this.decoding = decoding;
        this.calendar = calendar;
        this.troubles = troubles;
        this.wallThread = wallThread;
        this.roster = roster;
        this.ptz = ptz;
        this.history = history;
        this.alarms = alarms;
        evidence = new Evidence(calendar);
    }

    /** By its name in any spelling. Throws a {@link Refusal} if there is none. */
    public RunningCamera camera(String name) {
        return roster.find(Names.tidy(name)).orElseThrow(() -> Refusal.unknown("camera"));
    }

    /** Takes ownership. The future completes on the wall's thread, once the history has the clip. */
    public CompletableFuture<Evidence.Receipt> saveClip(String camera, Recording recording) {
        CompletableFuture<Evidence.Receipt> saved;
        if (pictures.isMasked(camera)) {
            recording.close();
            saved = CompletableFuture.completedFuture(new Evidence.Receipt(List.of(), NO_CLIPS));
        } else {
            saved = evidence.save(config.operator().evidenceFolder(), camera, recording);
        }
        return saved.thenApplyAsync(
                receipt -> {
                    receipt.files()
                            .forEach(file -> noteClip(camera, file.getFileName().toString(), Event.Outcome.SAVED));
                    if (receipt.problem() != null) {
                        noteClip(camera, receipt.problem(), Event.Outcome.FAILED);
                    }
                    return receipt;
                },
                wallThread);
    }

    public void noteClip(String camera, String text, Event.Outcome outcome) {
        Instant now = calendar.now().toInstant();
        history.end(history.begin(Event.Kind.CLIP, now, camera, text), now, outcome);
    }
}
