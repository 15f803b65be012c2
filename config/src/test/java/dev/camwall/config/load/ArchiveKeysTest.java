package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.config.model.CameraConfig;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchiveKeysTest extends WallFiles {
    @Test
    void archive_underDefaults_takesEachCamerasNameAndKeepsItsLoginOnItsHost() throws Exception {
        List<CameraConfig> cameras = load("""
                defaults:
                  archive: {kind: mediamtx, url: 'http://nvr.example:9996', offset: -1.5s}
                cameras:
                  - {name: Dock, url: 'rtsp://a:b@cam.example/live'}
                  - {url: 'rtsp://c:d@nvr.example:8554/site/gate'}
                  - {url: 'rtsp://y{n}.example/live', channels: 07, archive: {name: 'yard{n}', offset: 0s}}
                  - {url: 'rtsp://e:f@dvr.example/1', archive: {kind: dahua, channel: 1, time_zone: america/new york}}
                  - {url: 'rtsp://cam.example/2', archive: false}
                  - {url: 'pattern:bars'}
                """).cameras();

        assertThat(cameras.subList(0, 4))
                .extracting(CameraConfig::archive)
                .extracting(ArchiveConfig::name, ArchiveConfig::login, ArchiveConfig::offset, ArchiveConfig::timeZone)
                .containsExactly(
                        tuple("Dock", null, Duration.ofMillis(-1500), null),
                        tuple("site/gate", login("c", "d"), Duration.ofMillis(-1500), null),
                        tuple("yard07", null, Duration.ZERO, null),
                        tuple("", login("e", "f"), null, ZoneId.of("America/New_York")));
        assertThat(cameras.subList(4, 6)).extracting(CameraConfig::archive).containsOnlyNulls();
    }

    @Test
    void archive_oneNameForSeveralChannels_isRefused() {
        assertThat(refusal("""
                cameras:
                  - url: rtsp://nvr.example/{n}
                    channels: 1-4
                    archive: {kind: hikvision, url: 'http://nvr.example', channel: 1}
                """)).contains("channel: needs {n}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {url: 'http://nvr.example'}                                    | needs a 'kind'
            {kind: milestone}                                              | expected one of mediamtx, frigate
            {kind: frigate}                                                | needs a 'url'
            {kind: mediamtx, url: 'rtsp://nvr.example'}                    | such as http://HOST:9996
            {kind: mediamtx, url: 'http://nvr.example/list?path=a'}        | the camera goes in 'name'
            {kind: mediamtx, url: 'http://nvr.example', channel: 1}        | by its 'name'
            {kind: mediamtx, url: 'http://nvr.example', legacy_tls: true}  | need a URL with TLS
            {kind: mediamtx, url: 'http://nvr.example', time_zone: UTC}    | takes no 'time_zone'
            {kind: frigate, url: 'http://nvr.example', time_zone: UTC}     | takes no 'time_zone'
            {kind: onvif, time_zone: Europe/Berlin}                        | takes no 'time_zone'
            {kind: dahua, name: dock}                                      | takes a 'channel'
            {kind: dahua, token: one}                                      | needs 'kind: onvif'
            {kind: dahua, channel: 0}                                      | from 1 to 9999
            {kind: dahua, time_zone: Europe/Berln}                         | did you mean 'Europe/Berlin'
            {kind: dahua, offset: 40}                                      | a number and a unit
            {kind: dahua, sessions: 0}                                     | from 1 to 256
            {kind: dahua, sesions: 2}                                      | sessions
            """)
    void archive_withAMistake_saysWhich(String keys, String message) {
        assertThat(refusal(CAMERA + "    archive: " + keys))
                .startsWith("wall.yaml:3:")
                .contains(message);
    }
}
