package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.ActivityConfig;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.TamperConfig;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetectionKeysTest extends WallFiles {
    private static String file(String defaults, String own) {
        return "defaults: {" + defaults + "}\ncameras: [{url: 'rtsp://a.example/', " + own + "}]";
    }

    @Test
    void keys_notGiven_comeFromDefaultsOneByOne() throws Exception {
        CameraConfig plain = first(file("", ""));
        assertThat(plain.activity()).isEqualTo(new ActivityConfig(true, 0.5, List.of(), false));
        assertThat(plain.tamper()).isEqualTo(new TamperConfig(true, false));

        CameraConfig mixed = first(file(
                "activity: {sensitivity: 0.8, ignore: [[[0, 0], [1, 0], [1, 1]]]}, tamper: off",
                "activity: {alarm: yes, ignore: []}, tamper: {alarm: true}"));
        assertThat(mixed.activity()).isEqualTo(new ActivityConfig(true, 0.8, List.of(), true));
        assertThat(mixed.tamper()).isEqualTo(new TamperConfig(true, true));

        CameraConfig off = first(file("activity: false, tamper: {alarm: true}", "tamper: false"));
        assertThat(off.activity()).isEqualTo(ActivityConfig.OFF);
        assertThat(off.tamper()).isEqualTo(TamperConfig.OFF);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            activity: 0.7                                          | expected true, false or keys
            tamper: [alarm]                                        | expected true, false or keys
            activity: {sensitivity: 50}                            | from 0 to 1
            activity: {sensitivty: 1}                              | sensitivity
            tamper: {sensitivity: 1}                               | sensitivity
            activity: {ignore: [[0, 0], [1, 0], [1, 1]]}           | a list of polygons
            activity: {ignore: [[[0, 0], [640, 0], [640, 90]]]}    | fractions of the picture
            """)
    void aWrongValue_isRefusedWithItsCause(String keys, String cause) {
        assertThat(refusal(file("", keys))).contains(cause);
    }
}
