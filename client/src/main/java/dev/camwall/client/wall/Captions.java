package dev.camwall.client.wall;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.CameraStatus.Mark;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.view.PictureSettings;
import dev.camwall.media.base.Named;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Caption.Tone;
import dev.camwall.renderer.scene.ExpiryWords;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the wall says about its cameras. */
final class Captions {
    /** A reduced tile with long GOPs is live with an older picture. Past the usual GOP, it says how old. */
    private static final Duration NOTABLE_AGE = Duration.ofSeconds(3);

    private Captions() {}

    static Caption of(CameraStatus camera, Words words) {
        String cause = words.translate(camera.verdict().cause());
        Duration age = camera.pictureAge();
        return switch (camera.state()) {
            case LIVE ->
                camera.countsAsDown() || camera.attention().tampered() != null
                        ? new Caption(camera.name(), Tone.SUSPECT, doubts(camera, words), "")
                        : Caption.live(camera.name(), note(camera, words));
            case CONNECTING -> new Caption(camera.name(), Tone.WAITING, words.get("wall.tile.connecting"), cause);
            case IDLE -> new Caption(camera.name(), Tone.WAITING, words.get("wall.tile.paused"), "");
            case STALE, OFFLINE, UNAUTHORIZED ->
                new Caption(
                        camera.name(),
                        Tone.ALERT,
                        cause,
                        age == null
                                ? words.get("wall.tile.no_picture")
                                : words.get("wall.tile.picture_age", "length", words.duration(age)));
        };
    }

    private static String doubts(CameraStatus camera, Words words) {
        Tampering tampered = camera.attention().tampered();
        // The band takes the place of the note.
        return Stream.of(
                        tampered == null ? "" : words.get("wall.tile.tampered." + Named.idOf(tampered)),
                        words.translate(camera.outageCause()).toUpperCase(words.locale()),
                        tampered == null ? "" : note(camera, words))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  ·  "));
    }

    private static String note(CameraStatus camera, Words words) {
        Duration age = camera.pictureAge();
        boolean fewerFrames = camera.marks().contains(Mark.FEWER_FRAMES);
        if (fewerFrames && age != null && age.minus(camera.heldBack()).compareTo(NOTABLE_AGE) >= 0) {
            return words.get("wall.tile.reduced_rate_age", "length", words.duration(age));
        }
        String reduction = fewerFrames
                ? words.get("wall.tile.reduced_rate")
                : camera.hasLessDetail() ? words.get("wall.tile.reduced_detail") : "";
        if (camera.heldBack().isZero()) {
            return reduction;
        }
        String behind = words.get(
                "wall.tile.behind", "length", words.duration(camera.heldBack().plusMillis(500)));
        return reduction.isEmpty() ? behind : words.list(List.of(reduction, behind));
    }

    /** It counts the cameras on no screen too. */
    static String alert(List<CameraStatus> cameras, Words words) {
        long down = cameras.stream().filter(CameraStatus::countsAsDown).count();
        long tampered = cameras.stream()
                .filter(camera -> camera.attention().tampered() != null)
                .count();
        if (down > 0 && tampered > 0) {
            return words.list(List.of(
                    words.get("wall.alert.both.down", "count", down),
                    words.get("wall.alert.both.tampered", "count", tampered)));
        }
        long count = down + tampered;
        return count == 0 ? "" : words.get(down > 0 ? "wall.alert.down" : "wall.alert.tampered", "count", count);
    }

    /** With the effects and inscriptions of the camera's picture. */
    static Caption completed(Caption caption, PictureSettings pictures, Words words) {
        Caption whole = pictures.completed(caption.name(), caption);
        return whole.effects().isEmpty() ? whole : whole.with(words.translate(whole.effects()), whole.inscriptions());
    }

    static ExpiryWords onExpiry(Words words) {
        ExpiryWords english = ExpiryWords.ENGLISH;
        return new ExpiryWords(
                words.translate(english.noNewPicture()),
                words.translate(english.wallStopped()),
                words.translate(english.nothingIsLive()));
    }
}
