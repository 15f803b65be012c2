package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.client.command.Command;
import dev.camwall.client.wall.FakeCameras.Condition;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Tile;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Which streams are played and decoded, through the real loop. Every tile is far larger than a sub stream's picture. */
class StreamRulesTest {
    private static final String RECORDER = """
            cameras:
              - {name: "Ch {n}", url: "rtsp://nvr.example/{n}", sub_url: "rtsp://nvr.example/{n}/sub", channels: 1-6}
            """;

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private long decoded() {
        return rig.wall.cameras().stream()
                .mapToLong(camera -> camera.counters().decoded.get())
                .sum();
    }

    @Test
    void sixLargeTiles_ofOneDevice_neverHaveMoreThanFourMainStreams() {
        rig.open(RECORDER);
        for (int round = 0; round < 600; round++) {
            rig.pass(100);
            assertThat(rig.cameras.mainConnections()).isLessThanOrEqualTo(4);
        }
        assertThat(rig.snapshot().cameras()).extracting(CameraStatus::state).containsOnly(State.LIVE);
        assertThat(rig.snapshot().cameras())
                .filteredOn(camera -> camera.stream() == StreamKind.MAIN)
                .hasSize(4);
    }

    @Test
    void enlargedCamera_onAFullDevice_takesAnotherTilesMainStream() {
        rig.open(RECORDER).pass(10_000);
        assertThat(rig.snapshot().camera("Ch 6").stream()).isEqualTo(StreamKind.SUB);
        rig.send(Command.Show.camera(1, "Ch 6"));
        rig.pass(1000);
        assertThat(rig.snapshot().camera("Ch 6").stream()).isEqualTo(StreamKind.MAIN);
        assertThat(rig.cameras.mainConnections()).isLessThanOrEqualTo(4);
    }

    @Test
    void minimisedWindow_forMinutes_decodesNothingAndStillNoticesOutages() {
        rig.open(RECORDER).screen().minimised = true;
        rig.pass(1000);
        long before = decoded();
        rig.pass(120_000);
        assertThat(rig.snapshot().cameras()).extracting(CameraStatus::state).containsOnly(State.IDLE);
        rig.cameras.set("Ch 2", Condition.DOWN);
        rig.pass(31_000);
        assertThat(rig.snapshot().camera("Ch 2").state()).isEqualTo(State.OFFLINE);
        rig.cameras.set("Ch 2", Condition.WELL);
        rig.pass(31_000);
        assertThat(rig.snapshot().camera("Ch 2").state()).isEqualTo(State.IDLE);
        assertThat(decoded()).isEqualTo(before);

        rig.screen().minimised = false;
        rig.pass(1000);
        assertThat(rig.snapshot().cameras()).extracting(CameraStatus::state).containsOnly(State.LIVE);
    }

    @ParameterizedTest
    @EnumSource(names = {"DOWN", "SILENT"})
    void camera_thatFailsAndComesBack_saysSoWithItsPicturesAgeAndSparesTheOthers(Condition fault) {
        rig.open(RECORDER).pass(10_000);
        rig.cameras.set("Ch 1", fault);
        rig.pass(9000);
        assertThat(rig.snapshot().camera("Ch 1").pictureAge()).isEqualTo(Duration.ofSeconds(9));
        assertThat(rig.tiles(Tile.Layer.WALL))
                .extracting(tile -> tile.caption().tone() == Caption.Tone.LIVE)
                .containsExactly(false, true, true, true, true, true);
        rig.cameras.set("Ch 1", Condition.WELL);
        rig.pass(500);
        assertThat(rig.snapshot().cameras()).extracting(CameraStatus::state).containsOnly(State.LIVE);
    }
}
