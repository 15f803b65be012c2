package dev.camwall.client.station;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.camera.Camera;
import dev.camwall.client.camera.Roster;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.decode.Decoding;
import dev.camwall.client.evidence.Evidence;
import dev.camwall.client.evidence.WallClock;
import dev.camwall.client.health.Troubles;
import dev.camwall.client.history.Event;
import dev.camwall.client.history.History;
import dev.camwall.client.picture.Treatments;
import dev.camwall.client.ring.Recording;
import dev.camwall.client.site.Floors;
import dev.camwall.client.site.Posts;
import dev.camwall.client.steer.Mounts;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Names;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The state that all screens and all commands share. Wall thread. */
public final class WallServices {
    /** A clip is the camera's own stream, with all that its masks hide. */
    public static final String NO_CLIPS = "a camera with a privacy mask has no clips";

    public final Decoding decoding;
    public final WallClock calendar;
    public final Troubles troubles;
    /** Runs what other threads have for the wall's. */
    public final Executor wallThread;

    public final Roster roster;
    public final Mounts mounts;
    public final History history;
    public final Alarms alarms;
    public final Evidence evidence;
    public final Floors floors = new Floors();
    public WallConfig config;
    public Treatments treatments = Treatments.NONE;
    public Posts posts = Posts.NONE;

    public WallServices(
            WallConfig config,
            Decoding decoding,
            WallClock calendar,
            Troubles troubles,
            Executor wallThread,
            Roster roster,
            Mounts mounts,
            History history,
            Alarms alarms) {
        this.config = config;
        this.decoding = decoding;
        this.calendar = calendar;
        this.troubles = troubles;
        this.wallThread = wallThread;
        this.roster = roster;
        this.mounts = mounts;
        this.history = history;
        this.alarms = alarms;
        evidence = new Evidence(calendar);
    }

    /** By its name in any spelling. Throws a {@link Refusal} if there is none. */
    public Camera camera(String name) {
        return roster.find(Names.tidy(name)).orElseThrow(() -> Refusal.unknown("camera"));
    }

    /** Takes ownership. The future completes on the wall's thread, once the history has the clip. */
    public CompletableFuture<Evidence.Receipt> saveClip(String camera, Recording recording) {
        CompletableFuture<Evidence.Receipt> saved;
        if (treatments.isMasked(camera)) {
            recording.close();
            saved = CompletableFuture.completedFuture(new Evidence.Receipt(List.of(), NO_CLIPS));
        } else {
            saved = evidence.save(config.desk().evidenceFolder(), camera, recording);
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
