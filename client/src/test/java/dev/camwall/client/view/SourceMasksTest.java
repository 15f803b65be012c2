package dev.camwall.client.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Walls;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceMasksTest {
    private static final String MASK = ", masks: [[[0, 0], [1, 0], [1, 1]]]";

    private PictureSettings pictures = PictureSettings.NONE;

    private void configure(long nowNanos, String... cameras) {
        pictures = pictures.configured(
                Walls.load("cameras: [{" + String.join("}, {", cameras) + "}]").cameras(), nowNanos);
    }

    private List<Mask> masks(String camera, long takenNanos) {
        return pictures.treatment(camera).at(takenNanos).masks();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            url: 'rtsp://cam/live'                 | url: 'RTSP://a:b@CAM.:554//Li%76e/', transport: udp, rotate: 90 | 1
            url: 'rtsp://cam/live'                 | url: 'rtsps://cam/live'                                 | 1
            url: 'rtsp://[fd00::1]/a'              | url: 'rtsp://[FD00:0:0:0:0:0:0:01]/a'                   | 1
            url: 'rtsp://localhost/a'              | url: 'rtsp://127.0.0.1/a'                               | 1
            url: 'http://cam/v?ch=1&q=2&u=a&p=b'   | url: 'https://cam/v?q=2&user=c&pwd=d&e&ch=1'            | 1
            url: 'rtsp://x/user=a_password=b_channel=1_stream=0.sdp' | url: 'rtsp://x/user=c&password=&channel=1&stream=0.sdp' | 1
            url: 'rtsp://cam/1', sub_url: 'rtsp://cam/2' | url: 'rtsp://cam/2'                               | 1
            url: 'rtsp://cam/2'                    | url: 'rtsp://cam/1', sub_url: 'rtsp://cam/2'            | 1
            url: 'onvif://nvr?channel=2'           | url: 'onvifs://nvr?stream=sub&channel=02'               | 1
            url: 'onvif://cam'                     | url: 'rtsp://cam/live', onvif: 'onvif://cam'            | 1
            url: 'file:a.mp4'                      | url: 'file:./b/../a.mp4'                                | 1
            url: 'rtsp://h/Streaming/Channels/101' | url: 'rtsp://h/Streaming/Channels/102?transportmode=unicast&profile=Profile_2' | 1
            url: 'rtsp://h/axis-media/media.amp'   | url: 'rtsp://h/axis-media/media.amp?resolution=640x360' | 1
            url: 'rtsp://h/m?channel=1&subtype=0'  | url: 'rtsp://h/m?channel=1&subtype=1&apikey=k'          | 1
            url: 'rtsp://h/Streaming/Channels/101' | url: 'rtsp://h/Streaming/Channels/1101'                 | 0
            url: 'rtsp://h/media?profile=cam1'     | url: 'rtsp://h/media?profile=cam2'                      | 0
            url: 'rtsp://h/m?user=a;channel=1'     | url: 'rtsp://h/m?user=a;channel=2'                      | 0
            url: 'rtsp://cam/1'                    | url: 'rtsp://cam/2'                                     | 0
            url: 'rtsp://router:5541/live'         | url: 'rtsp://router:5542/live'                          | 0
            url: 'rtsp://nvr/cam?channel=1'        | url: 'rtsp://nvr/cam?channel=2'                         | 0
            url: 'rtsp://x/user=a_password=b_channel=1_stream=0.sdp' | url: 'rtsp://x/user=a_password=b_channel=2_stream=0.sdp' | 0
            url: 'onvif://nvr?channel=2'           | url: 'onvif://nvr?profile=p'                            | 1
            url: 'onvif://nvr?profile=p'           | url: 'rtsp://nvr/7', onvif: 'onvif://nvr?channel=7'     | 1
            url: 'onvif://nvr?profile=p'           | url: 'onvif://nvr?profile=index:3'                      | 1
            url: 'onvif://nvr?source=gate'         | url: 'onvif://nvr?channel=2'                            | 1
            url: 'onvif://nvr?source=gate'         | url: 'onvif://nvr?source=g%61te&profile=p'              | 1
            url: 'onvif://nvr?source=gate'         | url: 'onvif://nvr?source=dock&profile=p'                | 0
            url: 'onvif://nvr?channel=2'           | url: 'onvif://nvr?channel=3&profile=p'                  | 0
            url: 'onvif://nvr?profile=p'           | url: 'onvif://other?profile=p'                          | 0
            url: 'onvif://nvr?channel=2'           | url: 'onvif://nvr?channel=3'                            | 0
            """)
    void secondEntry_inheritsOnlyFromTheSameSource(String masked, String other, int inherited) {
        configure(0, "name: B, " + other, "name: A, " + masked + MASK);

        assertThat(masks("B", 1)).hasSize(inherited);
    }

    @Test
    void mask_reachesThroughAnEntryThatJoinsTwoStreams() {
        configure(
                0,
                "name: Sub, url: 'rtsp://cam/2'",
                "name: Main, url: 'rtsp://cam/1'" + MASK,
                "name: Both, url: 'rtsp://cam/1', sub_url: 'rtsp://cam/2'");

        assertThat(masks("Sub", 1)).hasSize(1);
    }

    @Test
    void liftedMask_staysOnOldPictures_throughRenameNewLoginAndAYear() {
        configure(0, "name: A, url: 'rtsp://cam/1'" + MASK);
        configure(100, "name: B, url: 'rtsp://a:b@cam/1'", "name: A, url: 'rtsp://other/1'");
        configure(Duration.ofDays(365).toNanos(), "name: C, url: 'rtsp://cam/1'", "name: A, url: 'rtsp://other/1'");

        assertThat(masks("C", 100)).hasSize(1);
        assertThat(masks("C", 101)).isEmpty();
        assertThat(masks("A", 100)).isEmpty();
    }

    @Test
    void liftedMask_outlastsAReloadThatDropsTheEntryAndIsUndone() {
        configure(0, "name: A, url: 'rtsp://cam/1'" + MASK);
        configure(100, "name: A, url: 'rtsp://cam/1'");
        configure(200, "name: Z, url: 'rtsp://other/1'");
        configure(200, "name: A, url: 'rtsp://cam/1'");

        assertThat(masks("A", 50)).hasSize(1);
    }

    @Test
    void manyChanges_areBoundedByHidingTheOldestPicturesWhole() {
        for (int i = 1; i <= 200; i++) {
            configure(i, "name: A, url: 'rtsp://cam/1', masks: [[[0, 0], [1, 0], [1, " + i / 400.0 + "]]]");
        }

        assertThat(pictures.treatment("A").lifted()).hasSize(MaskHistory.MOST_LIFTED);
        assertThat(masks("A", 1)).anyMatch(mask -> mask.corners().contains(new Point(0, 1)));
        assertThat(masks("A", 200)).hasSize(2);
    }
}
