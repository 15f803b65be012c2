package dev.camwall.client.camera;

import static dev.camwall.client.Units.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Readings;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CameraStatusTest {
    @Test
    void liveReading_thatNobodyRenews_agesAndExpires() {
        CameraStatus reading = Readings.of("Door", State.LIVE);

        assertThat(reading.at(2 * SECOND).state()).isEqualTo(State.LIVE);
        assertThat(reading.at(2 * SECOND + 1).verdict()).isEqualTo(Verdict.NO_NEW_PICTURE);
        assertThat(reading.at(14 * SECOND).verdict()).isEqualTo(Verdict.WALL_STOPPED);
        assertThat(reading.at(14 * SECOND).fps()).isZero();
        assertThat(reading.at(SECOND).at(14 * SECOND).pictureAge()).isEqualTo(Duration.ofSeconds(14));
    }

    @ParameterizedTest
    @EnumSource(State.class)
    void reading_ofAStoppedWall_callsNoCameraWellAndKeepsEachFault(State state) {
        CameraStatus reading = Readings.of("Door", state);

        assertThat(reading.at(4 * SECOND).verdict())
                .isEqualTo(state.isDown() ? reading.verdict() : Verdict.WALL_STOPPED);
    }
}
