package dev.camwall.protocol.rtsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.testing.Bytes;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandshakeTest {
    private final LearnedQuirks quirks = new LearnedQuirks();
    private final Conversation camera = new Conversation(quirks);

    @AfterEach
    void checkForLeaks() {
        camera.close();
    }

    @Test
    void handshake_plainCamera_sendsExactlyTheseRequests() {
        camera.play();
        camera.leave();
        assertThat(camera.requests.stream().map(request -> request.replace("\r\n", "|")))
                .containsExactly(
                        "OPTIONS rtsp://camera.test/live RTSP/1.0|CSeq: 1|User-Agent: camwall||",
                        "DESCRIBE rtsp://camera.test/live RTSP/1.0|CSeq: 2|User-Agent: camwall|Accept: application/sdp||",
                        "SETUP rtsp://camera.test/live/track1 RTSP/1.0|CSeq: 3|User-Agent: camwall|"
                                + Conversation.TRANSPORT + "||",
                        "PLAY rtsp://camera.test/live RTSP/1.0|CSeq: 4|User-Agent: camwall|Range: npt=0.000-|Session: abc||",
                        "TEARDOWN rtsp://camera.test/live RTSP/1.0|CSeq: 5|User-Agent: camwall|Session: abc||");
        assertThat(camera.heard.tracks).containsExactly(new Track(Codec.H264, 90_000));
    }

    @ParameterizedTest
    @CsvSource({
        "//user=a&code=b!|^%zz/../0.sdp?x={1}#y, //user=a&code=b!|^%zz/../0.sdp?x={1}#y",
        "/front door, /front%20door",
        "/tür, /tÃ¼r"
    })
    void request_oddPath_goesOutByteForByte(String path, String sent) {
        try (Conversation odd = new Conversation("rtsp://[::1]:8554" + path, null, quirks)) {
            assertThat(odd.last()).startsWith("OPTIONS rtsp://[::1]:8554" + sent + " RTSP/1.0\r\n");
        }
    }

    @Test
    void handshake_sloppyReplies_stillPlays() {
        camera.send("RTSP/1.0 501\nCseq: 1 \nno colon here\n\n");
        camera.send("RTSP/1.0 200 \r\ncontent-length:  " + Conversation.SDP.length() + " \r\n\r\n" + Conversation.SDP
                + "\0");
        camera.reply(200, "SESSION:      77 ; timeout=x", "Transport:", "  RTP/AVP;interleaved=0-1");
        camera.reply(200, "Session: 88", "RTP-Info: url=nowhere;seq=9;rtptime=-1;");
        camera.picture();
        camera.leave();
        assertThat(camera.heard.units).hasSize(1);
        assertThat(camera.last()).contains("Session: 77\r\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "RTP/AVP/TCP;unicast;interleaved=10-11|10",
                "RTP/AVP;unicast;interleaved=2-3;mode=\"play\";source=|2",
                "ssrc= 1234; Interleaved = 4 ;RTP/AVP/TCP|4",
                "RTP/AVP/TCP;ssrc=0;interleaved=6-7|6",
                "RTP/AVP/TCP;ssrc=nonsense|0"
            })
    void setup_anyTcpTransport_usesTheGrantedChannels(String transport, int granted) {
        camera.describe(Conversation.SDP);
        camera.reply(200, "Session: 1", "Transport: " + transport);
        camera.reply(200);
        camera.send(camera.packet(granted + 20, true, "419aee"));
        camera.send(camera.packet(granted, true, Bytes.SLICE));
        camera.waitMillis(4500);
        assertThat(camera.heard.pictures()).containsExactly(Bytes.annexB(Bytes.SLICE));
        assertThat(camera.frames.get(0)[1]).isEqualTo((byte) (granted + 1));
    }

    @Test
    void setup_grantsUdp_faultsAndTearsDown() {
        camera.describe(Conversation.SDP);
        camera.reply(200, "Session: 1", "Transport: RTP/AVP;unicast;server_port=4000-4001");
        assertThat(camera.heard.faults.get(0).detail()).contains("over TCP");
        assertThat(camera.last()).startsWith("TEARDOWN");
    }

    @ParameterizedTest
    @CsvSource({
        "404,NO_SUCH_STREAM",
        "453,DEVICE_FULL",
        "500,DEVICE_FULL",
        "403,WRONG_PASSWORD",
        "302,BAD_REPLY",
        "400,BAD_REPLY",
        "401,WRONG_PASSWORD"
    })
    void describe_errorThatRepeatsTheUrl_givesItsCauseAndNoSecret(int status, Cause cause) {
        try (Conversation secret = new Conversation("rtsp://camera.test/password=hunter2", null, quirks)) {
            secret.reply(200);
            secret.send("RTSP/1.0 " + status + " /password=hunter2\r\nLocation: /password=hunter2\r\n\r\n");
            assertThat(secret.heard.causes()).containsExactly(cause);
            assertThat(secret.heard.faults.get(0).message()).doesNotContain("hunter2");
            assertThat(secret.channel.isOpen()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "m=video 0 RTP/AVP 96|a=rtpmap:96 theora/90000, sends THEORA",
        "m=audio 0 RTP/AVP 0, no video track",
        "m=video 0 RTP/AVP 96|a=rtpmap:96 password=x/1, sends unknown",
        "m=video 0 RTP/AVP 96|a=rtpmap:96 H265/90000|a=fmtp:96 sprop-max-don-diff=2, out of decoding order"
    })
    void describe_nothingPlayable_saysWhatWasOffered(String sdp, String words) {
        camera.describe(sdp.replace('|', '\n'));
        assertThat(camera.heard.causes()).containsExactly(Cause.UNSUPPORTED_CODEC);
        assertThat(camera.heard.faults.get(0).detail()).contains(words);
    }

    @Test
    void play_sdpNamesTheWrongCodec_isRightOnTheNextConnection() {
        camera.play();
        camera.send(camera.packet(0, false, "40010c01"));
        assertThat(camera.heard.causes()).containsExactly(Cause.BAD_REPLY);
        try (Conversation next = new Conversation(quirks)) {
            next.play();
            next.send(next.packet(0, false, "40010c01"));
            assertThat(next.heard.tracks).containsExactly(new Track(Codec.H265, 90_000));
            assertThat(next.heard.faults).isEmpty();
        }
    }

    @Test
    void login_wrongPasswordAndEverNewNonces_sendsItTwice() {
        for (int nonce = 0; nonce < 6; nonce++) {
            camera.reply(401, "WWW-Authenticate: Digest realm=r, stale=TRUE, nonce=" + nonce);
        }
        assertThat(camera.requests)
                .filteredOn(request -> request.contains("Authorization"))
                .hasSize(2);
        assertThat(camera.heard.causes()).containsExactly(Cause.WRONG_PASSWORD);
    }

    @Test
    void handshake_withALoginAndASecretInThePath_tellsItsStepsAndAMaskedExchange() {
        try (Conversation watched =
                new Conversation(Conversation.URL + "?token=hunter3", new Credentials("viewer", "hunter2"), quirks)) {
            watched.reply(401, "WWW-Authenticate: Basic realm=r");
            watched.play();
            watched.picture();

            assertThat(watched.heard.steps.stream().distinct())
                    .containsExactly(Step.DESCRIBE, Step.LOGIN, Step.SETUP, Step.FIRST_PACKET, Step.FIRST_PICTURE);
            assertThat(watched.heard.exchange).contains("< RTSP 401", "> CSeq: 2", "< a=rtpmap:96 H264/90000");
            assertThat(String.join("\n", watched.heard.exchange))
                    .contains("> Authorization: Basic")
                    .doesNotContain("hunter", "dmlld2Vy");
        }
    }

    @Test
    void login_forbidden_isWrongPassword() {
        camera.reply(401, "WWW-Authenticate: Basic realm=r");
        camera.reply(403);
        assertThat(camera.heard.causes()).containsExactly(Cause.WRONG_PASSWORD);
    }

    @Test
    void describe_forbiddenWithNoLoginSent_isRefused() {
        camera.reply(200);
        camera.reply(403);
        assertThat(camera.heard.causes()).containsExactly(Cause.REFUSED);
    }

    @Test
    void login_noneConfigured_isLoginNeeded() {
        try (Conversation anonymous = new Conversation(Conversation.URL, null, quirks)) {
            anonymous.reply(401, "WWW-Authenticate: Basic realm=r");
            assertThat(anonymous.heard.causes()).containsExactly(Cause.LOGIN_NEEDED);
        }
    }

    @Test
    void reply_onlyProvisionalForThirtySeconds_isNoAnswer() {
        camera.waitMillis(29_750);
        camera.reply(100);
        assertThat(camera.heard.faults).isEmpty();
        camera.waitMillis(250);
        assertThat(camera.heard.faults.get(0).message()).isEqualTo("no answer: no reply to OPTIONS within 30 s");
    }

    @Test
    void handshake_cameraWakesSlowlyAtEachStep_playsAndIsThenMissedInFiveSeconds() {
        for (int step = 0; step < 4; step++) {
            camera.waitMillis(29_000);
            camera.send(
                    Conversation.replyTo(camera.last(), 200, Conversation.SDP, "Session: 1", Conversation.TRANSPORT));
        }
        camera.send(camera.packet(0, false, Bytes.SPS));
        camera.waitMillis(29_000);
        camera.stream(3);
        assertThat(camera.heard.units).hasSize(3);
        camera.waitMillis(4000);
        assertThat(camera.heard.faults.get(0).message()).isEqualTo("no answer: no video for 5 s");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "77, 0", "-1, 0", "-1, 1", "1, 1", "4294967296, 1"})
    void reply_withAWrongCSeq_isTaken(long first, int rise) {
        for (int step = 0; step < 4; step++) {
            String asked = "\r\nCSeq: " + (first + (long) rise * step + rise);
            camera.send(Conversation.replyTo(asked, 200, Conversation.SDP, "Session: 1", Conversation.TRANSPORT));
            camera.waitMillis(1250);
        }
        assertThat(camera.methods()).containsExactly("OPTIONS", "DESCRIBE", "SETUP", "PLAY");
        assertThat(camera.heard.tracks).hasSize(1);
    }

    @Test
    void reply_sentTwice_isNotTakenForTheNext() {
        camera.send(Conversation.replyTo(camera.last(), 200, "").repeat(2));
        camera.waitMillis(500);
        camera.send(Conversation.replyTo(camera.last(), 200, Conversation.SDP));
        camera.waitMillis(2000);
        assertThat(camera.methods()).containsExactly("OPTIONS", "DESCRIBE", "SETUP");
        assertThat(camera.heard.faults).isEmpty();
    }

    @Test
    void describe_bodyLongerThanItsLength_stillPlays() {
        camera.reply(200);
        camera.send(Conversation.replyTo(camera.last(), 200, Conversation.SDP) + "a=Range:npt=0-\r\nRRR");
        camera.reply(200, "Session: 1", Conversation.TRANSPORT);
        assertThat(camera.last()).startsWith("PLAY");
    }

    @Test
    void leave_duringSetup_tearsDownTheSessionThatResults() {
        camera.describe(Conversation.SDP);
        camera.leave();
        camera.reply(200, "Session: late", Conversation.TRANSPORT);
        assertThat(camera.last()).startsWith("TEARDOWN").contains("Session: late");
    }

    @Test
    void leave_cameraNeverAnswers_closesSoonAndSaysNothingMore() {
        camera.play();
        camera.send(camera.packet(0, false, "5c819a"));
        camera.leave();
        camera.picture();
        assertThat(camera.channel.isOpen()).isTrue();
        camera.waitMillis(300);
        assertThat(camera.channel.isOpen()).isFalse();
        assertThat(camera.heard.units).isEmpty();
        assertThat(camera.heard.faults).isEmpty();
    }
}
