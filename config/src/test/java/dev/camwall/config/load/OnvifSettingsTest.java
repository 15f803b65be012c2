package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Onvif;
import dev.camwall.config.model.OnvifUrl;
import dev.camwall.config.model.StreamChoice;
import dev.camwall.media.control.CameraEvent;
import java.util.List;
import java.util.Set;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OnvifSettingsTest extends WallFiles {
    @Test
    void url_ofAHostAlone_givesBothStreamsSteeringAndTheUsualEvents() throws Exception {
        CameraConfig camera = first("cameras: [{url: 'onvif://u:p@cam.example', stream: sub}]");

        assertThat(camera.url().port()).isEqualTo(80);
        assertThat(camera.stream()).isEqualTo(StreamChoice.SUB);
        assertThat(OnvifUrl.of(camera.subUrl()))
                .extracting(OnvifUrl::path, OnvifUrl::channel, OnvifUrl::sub)
                .containsExactly("/onvif/device_service", 1, true);
        assertThat(camera.onvif())
                .isEqualTo(new Onvif(
                        OnvifUrl.of(camera.url()),
                        login("u", "p"),
                        true,
                        Set.of(CameraEvent.Kind.TAMPER, CameraEvent.Kind.INPUT, CameraEvent.Kind.SIGNAL_LOSS)));
    }

    @Test
    void url_withChannels_namesEachOfThemForBothStreams() throws Exception {
        List<CameraConfig> cameras = load("cameras: [{url: 'onvifs://nvr.example/a/b?channel={n}', channels: 07-08}]")
                .cameras();

        assertThat(cameras)
                .extracting(camera -> OnvifUrl.of(camera.subUrl()))
                .extracting(OnvifUrl::isSecure, OnvifUrl::path, OnvifUrl::channel)
                .containsExactly(Assertions.tuple(true, "/a/b", 7), Assertions.tuple(true, "/a/b", 8));
    }

    @Test
    void url_withAProfile_isTheOnlyStream() throws Exception {
        CameraConfig camera = first("cameras: [{url: 'onvif://cam.example?profile=Main%20stream+1'}]");

        assertThat(camera.onvif().url().profile()).isEqualTo("Main stream+1");
        assertThat(camera.subUrl()).isNull();
    }

    @Test
    void onvif_besideAnRtspUrl_takesTheCamerasLoginOrItsOwn() throws Exception {
        List<CameraConfig> cameras = load("""
                defaults: {username: viewer, password: one, events: [motion], ptz: false}
                cameras:
                  - {url: 'rtsp://a.example/live', onvif: 'onvif://a.example:8000', events: []}
                  - {url: 'rtsp://b.example/live', onvif: {url: 'onvif://b.example', username: op, password: two}}
                  - {url: 'rtsp://c.example/live'}
                """).cameras();

        assertThat(cameras.get(0).onvif())
                .extracting(Onvif::login, Onvif::events, Onvif::ptz)
                .containsExactly(login("viewer", "one"), Set.of(), false);
        assertThat(cameras.get(1).onvif())
                .extracting(Onvif::login, Onvif::events)
                .containsExactly(login("op", "two"), Set.of(CameraEvent.Kind.MOTION));
        assertThat(cameras.get(1).login()).isEqualTo(login("viewer", "one"));
        assertThat(cameras.get(2).onvif()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            url: 'onvif://h?subtype=zqx'                       | takes channel=N
            url: 'onvif://h?channel=0'                         | from 1 to 9999
            url: 'onvif://h?channel=1&channel=2'               | takes channel=N
            url: 'onvif://h?stream=sub&profile=zqx'            | or profile=NAME
            url: 'onvif://h?channel=1&source=zqx'              | or source=TOKEN
            url: 'onvif://h?profile=zqx%'                      | takes channel=N
            url: 'onvif://h', onvif: 'onvif://h'               | is not needed
            url: 'rtsp://h/a', onvif: 'http://h/zqx'           | must start with onvif://
            url: 'rtsp://h/a', onvif: {username: u}            | needs a 'url'
            url: 'rtsp://h/a', events: [motion]                | need an onvif:// URL
            url: 'onvif://h', events: [fire]                   | one of motion, tamper, input
            """)
    void camera_withAMistake_isRefusedWithItsCause(String keys, String cause) {
        assertThat(refusal("cameras: [{" + keys + "}]")).contains(cause).doesNotContain("zqx");
    }
}
