package dev.camwall.client.station;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.camera.Roster;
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
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * What all screens share. Wall thread.
 *
 * @param wallThread runs what other threads have for a screen
 */
public record WallServices(
        Roster roster,
        Treatments treatments,
        Decoding decoding,
        Evidence evidence,
        WallClock calendar,
        Alarms alarms,
        History history,
        Mounts mounts,
        Floors floors,
        Posts posts,
        Troubles troubles,
        Executor wallThread,
        Executor mainThread,
        Runnable quit) {
    /** A clip is the camera's own stream, with all that its masks hide. */
    public static final String NO_CLIPS = "a camera with a privacy mask has no clips";

    long nanos() {
        return decoding.clock().nanos();
    }

    /** Takes ownership. The future completes on the wall's thread, once the history has the clip. */
    public CompletableFuture<Evidence.Receipt> saveClip(Path folder, String camera, Recording recording) {
        CompletableFuture<Evidence.Receipt> saved;
        if (treatments.isMasked(camera)) {
            recording.close();
            saved = CompletableFuture.completedFuture(new Evidence.Receipt(List.of(), NO_CLIPS));
        } else {
            saved = evidence.save(folder, camera, recording);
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
