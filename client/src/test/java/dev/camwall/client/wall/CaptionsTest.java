package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Readings;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.CameraStatus.Mark;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.Verdict;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.client.camera.watch.Attention;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.renderer.scene.Caption;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaptionsTest {
    private static CameraStatus camera(State state, Set<Mark> marks, Tampering tampered) {
        return new CameraStatus(
                        "Door",
                        new Verdict(state, "", null),
                        marks,
                        Duration.ZERO,
                        StreamKind.MAIN,
                        null,
                        25,
                        Readings.VALIDITY,
                        Duration.ZERO)
                .with(new Attention(null, null, tampered));
    }

    @Test
    void tampering_besideOtherTroubles_hidesNoneOfThem() {
        CameraStatus moved = camera(State.LIVE, Set.of(Mark.FEWER_FRAMES), Tampering.MOVED);
        CameraStatus covered = camera(State.LIVE, Set.of(Mark.IDENTICAL_PICTURE), Tampering.COVERED);
        CameraStatus down = camera(State.OFFLINE, Set.of(), null);

        assertThat(Captions.of(moved, Words.ENGLISH).headline()).isEqualTo("CAMERA MOVED  ·  Reduced rate");
        assertThat(Captions.of(covered, Words.ENGLISH).headline()).isEqualTo("CAMERA COVERED  ·  PICTURE NOT CHANGING");
        assertThat(Captions.alert(List.of(moved), Words.ENGLISH)).isEqualTo("1 camera tampered");
        assertThat(Captions.alert(List.of(moved, moved, down), Words.ENGLISH)).isEqualTo("1 down, 2 tampered");
    }

    @ParameterizedTest
    @CsvSource({
        ", 40, 0, ''",
        ", 5800, 5750, 6 s behind",
        "SMALLER_STREAM, 5800, 5750, 'Reduced detail, 6 s behind'",
        "FEWER_FRAMES, 6800, 5750, 'Reduced rate, 6 s behind'",
        "FEWER_FRAMES, 9800, 5750, 'Reduced rate, 9 s old'",
        "UNFILTERED, 40, 0, Reduced detail",
        "FEWER_FRAMES, 1000, 0, Reduced rate"
    })
    void of_aLiveCamera_notesItsReductionAndItsDelay(Mark mark, long ageMillis, long heldMillis, String note) {
        CameraStatus camera = new CameraStatus(
                "Door",
                new Verdict(State.LIVE, "", null),
                mark == null ? Set.of() : Set.of(mark),
                Duration.ofMillis(ageMillis),
                StreamKind.MAIN,
                null,
                25,
                Readings.VALIDITY,
                Duration.ofMillis(heldMillis));
        assertThat(Captions.of(camera, Words.ENGLISH)).isEqualTo(Caption.live("Door", note));
    }
}
