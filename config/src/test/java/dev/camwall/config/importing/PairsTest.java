package dev.camwall.config.importing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairsTest extends Lists {
    private static final String BIG = "rtsp://a.example/big";
    private static final String SMALL = "rtsp://a.example/small";
    private static final String PAIR = "door " + BIG + " " + SMALL;

    @ParameterizedTest
    @CsvSource({
        "door_hd,door",
        "door,door_sub",
        "door-main,door-sub",
        "door.high,door.low",
        "doorHD,doorSD",
        "door,doorsub",
        "door (Main Stream),door [sub stream]",
        "door_1080p,door_360p",
        "door,door_720p",
        "door_4k,door_hd",
        "door_stream1,door_stream2",
        "door_hi_res,Door_lo_res",
        "door_record,door_detect",
        "door - HQ,door - LQ"
    })
    void read_usualSuffixes_pairInEveryFormat(String main, String sub) throws Exception {
        for (String format : new String[] {
            "streams:\n  '%s': %s\n  '%s': %s\n",
            "paths:\n  '%s': {source: '%s'}\n  '%s': {source: '%s'}\n",
            "#EXTINF:-1,%s\n%s\n#EXTINF:-1,%s\n%s\n",
            "name,url\n%s,%s\n%s,%s\n",
            """
            go2rtc: {streams: {'%s': '%s', '%s': '%s'}}
            cameras: {door: {live: {streams: {A: '%1$s', B: '%3$s'}}}}
            """
        }) {
            assertThat(cameras(format.formatted(sub, SMALL, main, BIG)))
                    .as(format)
                    .containsExactly(PAIR);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "URL (main),URL (sub)",
        "url_hd,url",
        "High-res URL,Low-res URL",
        "Stream 1,Stream 2",
        "RTSP HD,RTSP SD",
        "Main Stream,Sub Stream",
        "url,subUrl"
    })
    void csv_twoColumnsOfStreams_areMainAndSub(String main, String sub) throws Exception {
        assertThat(cameras("name,%s,%s\ndoor,%s,%s\n".formatted(sub, main, SMALL, BIG)))
                .containsExactly(PAIR);
    }

    @Test
    void read_lookalikesOnOtherDevicesOrChannels_stayApart() throws Exception {
        assertThat(cameras("""
                streams:
                  stairs: rtsp://a.example/1
                  stairs_low: rtsp://b.example/1
                  entrance: rtsp://nvr.example/Streaming/Channels/101
                  entrance_main: rtsp://nvr.example/Streaming/Channels/201
                  cam_1: rtsp://nvr.example/1
                  cam_2: rtsp://nvr.example/2
                """)).hasSize(6);
    }

    @ParameterizedTest
    @CsvSource({
        "h264/ch1/main/av_stream, h264/ch1/sub/av_stream, h264/ch2/main/av_stream",
        "unicast/c3/s0/live, unicast/c3/s1/live, unicast/c4/s0/live",
        "media.amp?camera=1, media.amp?camera=1&resolution=640x360, media.amp?camera=2",
        "live/ch0, live/ch1, live/ch2/main"
    })
    void read_highAndLowOfARecorder_pairOnlyOnOneChannel(String main, String sub, String other) throws Exception {
        String list = "name,url\nshelf high,rtsp://nvr.example/%s\nshelf low,rtsp://nvr.example/%s\n";
        assertThat(cameras(list.formatted(main, sub))).hasSize(1);
        assertThat(cameras(list.formatted(main, other))).hasSize(2);
    }

    @Test
    void read_threeStreamsOrRepeatedNames_pairByDeviceAndSaySo() throws Exception {
        assertThat(cameras("""
                name,url,site
                door,rtsp://a.example/2,X
                door hd,rtsp://a.example/1,X
                door sub,rtsp://a.example/3,X
                door sub,rtsp://nvr.example/9,Y
                door,rtsp://b.example/1,Y
                """))
                .containsExactly(
                        "door (X) rtsp://a.example/1 rtsp://a.example/3",
                        "door (Y) rtsp://b.example/1 rtsp://nvr.example/9");
        assertThat(notes).contains(":2: left out 'door': it is a third stream", "main stream is 'door hd'");
    }

    @Test
    void frigate_cameraThatReadsOneOfAPair_getsBoth() throws Exception {
        assertThat(cameras("""
                go2rtc: {streams: {door_hd: '%s', door_sd: '%s'}}
                cameras: {door: {ffmpeg: {inputs: [{path: "rtsp://127.0.0.1:8554/door_sd", roles: [detect, record]}]}}}
                """.formatted(BIG, SMALL))).containsExactly(PAIR);
    }

    @Test
    void frigate_olderForms_areRead() throws Exception {
        environment.put("FRIGATE_PW", "one");
        environment.put("OLD_PW", "two");

        assertThat(cameras("""
                web_port: 5000
                cameras:
                  single: {ffmpeg: {input: "rtsp://u:{FRIGATE_PW}@b.example/1"}, take_frame: 1}
                  parts: {rtsp: {user: u, password: $OLD_PW, host: c.example, port: 8554, path: "/live?a=1"}}
                  door:
                    ffmpeg: {inputs: [{path: '%s', roles: [detect, rtmp]}, {path: '%s', roles: [clips]}]}
                """.formatted(SMALL, BIG)))
                .containsExactly("single rtsp://b.example/1 u one", "parts rtsp://c.example:8554/live?a=1 u two", PAIR);
    }
}
