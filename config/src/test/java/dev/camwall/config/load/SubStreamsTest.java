package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamChoice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SubStreamsTest extends WallFiles {
    private static final String TWO_STREAMS = CAMERA + "    sub_url: rtsp://cam.example/sub\n";

    @Test
    void load_subUrlWithChannels_isFilledAndMasked() throws Exception {
        CameraConfig camera = load("""
                cameras:
                  - url: rtsp://u:hunter2@nvr/{n}01
                    sub_url: rtsp://u:hunter2@nvr/{n}02?token=hunter3
                    channels: 1-2
                """).cameras().get(1);
        assertThat(camera.subUrl()).hasToString("rtsp://nvr/202?token=***");
        assertThat(camera.login()).isEqualTo(login("u", "hunter2"));
        assertThat(camera.stream()).isEqualTo(StreamChoice.AUTO);
        assertThat(camera.toString()).doesNotContain("hunter");
    }

    @ParameterizedTest
    @CsvSource({"auto,AUTO", "Main,MAIN", "SUB,SUB"})
    void load_streamInAnyCase_winsOverDefaults(String typed, StreamChoice expected) throws Exception {
        assertThat(first("defaults: {stream: sub}\n" + TWO_STREAMS + "    stream: " + typed).stream())
                .isEqualTo(expected);
    }

    @Test
    void load_subInDefaults_meansTheOnlyStreamWhereThereIsOne() throws Exception {
        assertThat(load("defaults: {stream: sub}\n" + TWO_STREAMS + "  - url: rtsp://other/live")
                        .cameras())
                .map(CameraConfig::stream)
                .containsExactly(StreamChoice.SUB, StreamChoice.MAIN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "stream: sub|stream: is 'sub', so the camera needs a 'sub_url'",
                "stream: low|stream: expected one of auto, main, sub",
                "sub_url: cam/sub|sub_url: must start with rtsp://",
                "sub_url: rtsp://cam/{n}|sub_url: holds {n}",
                "sub_url: rtsp://u:p@cam/sub|sub_url: holds a login that is not the camera's"
            })
    void load_mistake_namesKeyAndLine(String line, String expected) {
        assertThat(refusal(CAMERA + "    " + line)).startsWith("wall.yaml:3: " + expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"u:hunter3", "v:hunter2", "v"})
    void load_otherLoginInSubUrl_isRefusedWithoutEither(String pasted) {
        assertThat(refusal("cameras:\n- url: rtsp://u:hunter2@cam/1\n  sub_url: rtsp://" + pasted + "@cam/2"))
                .startsWith("wall.yaml:3: sub_url: holds a login")
                .doesNotContain("hunter");
    }
}
