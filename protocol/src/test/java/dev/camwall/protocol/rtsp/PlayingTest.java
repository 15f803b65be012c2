package dev.camwall.protocol.rtsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.wire.RtspWriter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PlayingTest {
    private final LearnedQuirks quirks = new LearnedQuirks();
    private final Conversation camera = new Conversation(quirks);

    @AfterEach
    void checkForLeaks() {
        camera.close();
    }

    @Test
    void play_videoButNoReply_playsOn() {
        camera.setUp();
        camera.stream(8);
        assertThat(camera.heard.tracks).hasSize(1);
        assertThat(camera.heard.units).hasSize(8);
        assertThat(camera.heard.faults).isEmpty();
    }

    @Test
    void keepAlive_neverAnswered_goesToTheBaseAtHalfTheShortestTimeout() {
        camera.describe(
                "a=control:rtsp://other.test/all\n" + Conversation.SDP, "Content-Base: rtsp://camera.test/base/");
        camera.reply(200, "Session: abc; timeout=20", Conversation.TRANSPORT);
        assertThat(camera.last()).startsWith("PLAY rtsp://other.test/all ");
        camera.reply(200, "Session: abc;timeout=120");
        camera.stream(9);
        camera.send("RTSP/1.0 400 Bad Request\r\n\r\n");
        assertThat(camera.requests).hasSize(4);
        camera.stream(21);
        assertThat(camera.requests.subList(4, camera.requests.size()))
                .hasSize(3)
                .allMatch(request -> request.startsWith("GET_PARAMETER rtsp://camera.test/base/ "));
        assertThat(camera.frames).as("a report every 4 s").hasSize(7);
        assertThat(camera.heard.faults).isEmpty();
    }

    @Test
    void keepAlive_getParameterNotOffered_usesOptions() {
        camera.reply(200, "Public: DESCRIBE, SETUP");
        camera.send(Conversation.replyTo(camera.last(), 200, Conversation.SDP));
        camera.reply(200, "Session: abc", Conversation.TRANSPORT);
        camera.stream(30);
        assertThat(camera.last()).startsWith("OPTIONS").contains("Session: abc");
    }

    @Test
    void keepAlive_refused_triesTheOtherMethodAtOnceButNotForever() {
        camera.play();
        camera.stream(30);
        camera.reply(400);
        camera.stream(1);
        camera.reply(400);
        camera.stream(5);
        assertThat(camera.methods()).endsWith("PLAY", "GET_PARAMETER", "OPTIONS");
        assertThat(camera.heard.faults).isEmpty();
    }

    @Test
    void keepAlive_makesTheCameraHangUp_isChangedOnTheNextConnection() {
        camera.play();
        camera.stream(30);
        camera.close();
        assertThat(camera.heard.causes()).containsExactly(Cause.DISCONNECTED);
        try (Conversation next = new Conversation(quirks)) {
            next.play();
            next.stream(30);
            assertThat(next.methods()).endsWith("PLAY", "OPTIONS");
        }
    }

    @Test
    void keepAlive_nonceExpiresEachTime_logsInAgain() {
        camera.reply(401, "WWW-Authenticate: Digest realm=r, nonce=first");
        camera.play();
        for (int nonce = 0; nonce < 3; nonce++) {
            camera.stream(30);
            camera.reply(401, "WWW-Authenticate: Digest realm=r, nonce=" + nonce);
            assertThat(camera.last())
                    .startsWith("GET_PARAMETER")
                    .contains("nonce=\"" + nonce + '"', "uri=\"" + Conversation.URL + '"');
            camera.reply(200);
        }
        assertThat(camera.heard.faults).isEmpty();
    }

    @Test
    void silence_afterOneLongStall_isStillNoAnswerInFiveSeconds() {
        camera.play();
        camera.stream(5);
        camera.waitMillis(3000);
        camera.picture();
        camera.waitMillis(4750);
        camera.send(RtspWriter.frame(1, Bytes.hex("80c90001 00001234")));
        assertThat(camera.heard.faults).isEmpty();
        camera.waitMillis(250);
        assertThat(camera.heard.faults.get(0).message()).isEqualTo("no answer: no video for 5 s");
        assertThat(camera.last()).startsWith("TEARDOWN");
    }

    @Test
    void silence_cameraSendsEveryEightSeconds_isLearnedByTheSecondConnection() {
        camera.play();
        camera.picture();
        camera.waitMillis(8000);
        assertThat(camera.heard.causes()).containsExactly(Cause.NO_ANSWER);
        try (Conversation next = new Conversation(quirks)) {
            next.play();
            for (int i = 0; i < 5; i++) {
                next.picture();
                next.waitMillis(8000);
            }
            next.waitMillis(15_000);
            assertThat(next.heard.faults).isEmpty();
            next.waitMillis(1000);
            assertThat(next.heard.causes()).containsExactly(Cause.NO_ANSWER);
        }
    }
}
