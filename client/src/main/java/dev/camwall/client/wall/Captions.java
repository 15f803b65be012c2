package dev.camwall.client.wall;

import dev.camwall.client.camera.Ages;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.CameraStatus.Mark;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Caption.Tone;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the wall says about its cameras. */
public final class Captions {
    /** A reduced tile with long GOPs is live with an older picture. Past the usual GOP, it says how old. */
    private static final Duration NOTABLE_AGE = Duration.ofSeconds(3);

    private Captions() {}

    static Caption of(CameraStatus camera) {
        String cause = camera.verdict().cause();
        Duration age = camera.pictureAge();
        return switch (camera.state()) {
            case LIVE ->
                camera.countsAsDown() || camera.attention().tampered() != null
                        ? new Caption(camera.name(), Tone.SUSPECT, doubts(camera), "")
                        : Caption.live(camera.name(), note(camera));
            case CONNECTING -> new Caption(camera.name(), Tone.WAITING, "Connecting…", cause);
            case IDLE -> new Caption(camera.name(), Tone.WAITING, "Paused", "");
            case STALE, OFFLINE, UNAUTHORIZED ->
                new Caption(
                        camera.name(),
                        Tone.ALERT,
                        cause,
                        age == null ? "no picture" : "picture is " + Ages.words(age) + " old");
        };
    }

    private static String doubts(CameraStatus camera) {
        Tampering tampered = camera.attention().tampered();
        // The band takes the place of the note.
        return Stream.of(
                        tampered == null ? "" : "CAMERA " + tampered.name(),
                        camera.outageCause().toUpperCase(Locale.ROOT),
                        tampered == null ? "" : note(camera))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  ·  "));
    }

    private static String note(CameraStatus camera) {
        Duration age = camera.pictureAge();
        boolean fewerFrames = camera.marks().contains(Mark.FEWER_FRAMES);
        if (fewerFrames && age != null && age.minus(camera.heldBack()).compareTo(NOTABLE_AGE) >= 0) {
            return "Reduced rate, " + Ages.words(age) + " old";
        }
        String reduction =
                fewerFrames ? "Reduced rate" : camera.marks().contains(Mark.SMALLER_STREAM) ? "Reduced detail" : "";
        if (camera.heldBack().isZero()) {
            return reduction;
        }
        String behind = Ages.words(camera.heldBack().plusMillis(500)) + " behind";
        return reduction.isEmpty() ? behind : reduction + ", " + behind;
    }

    /** It counts the cameras on no screen too. */
    public static String alert(List<CameraStatus> cameras) {
        long down = cameras.stream().filter(CameraStatus::countsAsDown).count();
        long tampered = cameras.stream()
                .filter(camera -> camera.attention().tampered() != null)
                .count();
        if (down > 0 && tampered > 0) {
            return down + " down, " + tampered + " tampered";
        }
        long count = down + tampered;
        return count == 0 ? "" : count + (count == 1 ? " camera" : " cameras") + (down > 0 ? " down" : " tampered");
    }
}
