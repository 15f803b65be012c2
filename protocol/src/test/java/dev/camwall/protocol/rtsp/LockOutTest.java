package dev.camwall.protocol.rtsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.testing.RecordingListener;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LockOutTest {
    private final AtomicLong nanos = new AtomicLong();
    private final Network network = new Network(2, nanos::get);
    private FakeRecorder device;

    @BeforeEach
    void listen() throws IOException {
        device = new FakeRecorder();
    }

    @AfterEach
    void close() throws IOException {
        network.close();
        device.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void open_32ChannelsWithAWrongPassword_sendItTwiceThenOnceEvery15Minutes(boolean inPath) {
        List<RtspSource> channels = IntStream.range(0, 32)
                .mapToObj(n -> inPath
                        ? new RtspSource(
                                network,
                                device.url("user=viewer_password=wrong_channel=" + n),
                                null,
                                TransportMode.TCP,
                                Trust.DEFAULT,
                                TrackKind.VIDEO)
                        : source("ch" + n, "wrong"))
                .toList();
        assertThat(open(channels)).allMatch(LockOutTest::isRefused);
        assertThat(device.refused).hasValue(2);

        pass(Duration.ofMinutes(14));
        assertThat(open(channels))
                .allMatch(heard -> heard.faults.get(0).detail().endsWith("the next try is in 1 min"));
        assertThat(device.connections).hasSizeLessThanOrEqualTo(32);

        pass(Duration.ofMinutes(1));
        assertThat(open(channels)).allMatch(LockOutTest::isRefused);
        assertThat(device.refused).hasValue(3);
        assertThat(open(List.of(source("ch1", "right")))).allMatch(LockOutTest::plays);

        device.password = "wrong";
        pass(Duration.ofMinutes(16));
        assertThat(open(channels)).allMatch(LockOutTest::plays);
    }

    @Test
    void open_passwordChangedAndAllReconnect_sendsItTwice() throws IOException {
        List<RtspSource> channels = channels();
        List<RecordingListener> playing = open(channels);
        assertThat(playing).allMatch(LockOutTest::plays);
        device.password = "new";
        device.dropConnections();
        until(() -> playing.stream().noneMatch(heard -> heard.faults.isEmpty()));
        assertThat(open(channels)).allMatch(LockOutTest::isRefused);
        assertThat(device.refused).hasValue(2);
    }

    @Test
    void open_passwordChangedWhileAStreamPlaysOn_sendsItTwice() {
        assertThat(open(List.of(source("old", "right")))).allMatch(LockOutTest::plays);
        device.password = "new";
        pass(Duration.ofSeconds(3));
        assertThat(open(channels())).allMatch(LockOutTest::isRefused);
        assertThat(device.refused).hasValue(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void open_forbiddenChannelGoesFirstAndInsists_locksNoOtherOut(boolean guardsOptions) {
        device.guardsOptions = guardsOptions;
        List<RtspSource> others = channels();
        List<RtspSource> forbidden = List.of(source("forbidden", "right"));
        for (int round = 0; round < 6; round++) {
            assertThat(open(forbidden)).allMatch(LockOutTest::isRefused);
            if (round > 2) {
                assertThat(open(others)).allMatch(LockOutTest::plays);
            }
        }
        assertThat(device.refused).hasValue(2);
    }

    @Test
    void open_refusedOnceWhileItsOtherStreamIsNotWanted_takesTheLastTryItself() {
        source("main", "right");
        List<RtspSource> sub = List.of(source("sub", "right"));
        device.password = "not loaded yet";
        assertThat(open(sub)).allMatch(LockOutTest::isRefused);
        device.password = "right";
        pass(Duration.ofSeconds(10));
        assertThat(open(sub)).allMatch(LockOutTest::plays);
    }

    @Test
    void open_firstLoginHangs_isOvertakenAfterASecond() {
        source("hung", "right").open(new RecordingListener());
        until(() -> device.unanswered.get() == 1);
        RecordingListener heard = new RecordingListener();
        source("ch1", "right").open(heard);
        await().during(Duration.ofMillis(400)).until(heard.tracks::isEmpty);
        pass(Duration.ofSeconds(1));
        until(() -> plays(heard));
    }

    @Test
    void keepAlive_freshNoncesThenRefusals_locksOnlyForTheRefusals() {
        GuardedStream stream = network.logins().stream("camera.test", 554, List.of(), "live");
        Credentials login = new Credentials("viewer", "right");
        try (var first = new Conversation(Conversation.URL, login, new LearnedQuirks(), stream);
                var second = new Conversation(Conversation.URL, login, new LearnedQuirks(), stream);
                var third = new Conversation(Conversation.URL, login, new LearnedQuirks(), stream)) {
            for (Conversation camera : List.of(first, second, third)) {
                camera.reply(401, "WWW-Authenticate: Digest realm=r, nonce=1");
                camera.play();
                camera.stream(30);
                camera.reply(401, "WWW-Authenticate: Digest realm=r, nonce=2");
                camera.reply(200);
            }
            stream.requireUnlocked();
            for (Conversation camera : List.of(first, second)) {
                camera.stream(30);
                camera.reply(401, "WWW-Authenticate: Digest realm=r, nonce=2");
            }
            int before = third.requests.size();
            third.stream(60);
            assertThat(third.requests).hasSize(before);
            assertThat(third.heard.faults).isEmpty();
        }
    }

    private RtspSource source(String path, String password) {
        return new RtspSource(
                network,
                device.url(path),
                new Credentials("viewer", password),
                TransportMode.TCP,
                Trust.DEFAULT,
                TrackKind.VIDEO);
    }

    private List<RtspSource> channels() {
        return IntStream.range(0, 32).mapToObj(n -> source("ch" + n, "right")).toList();
    }

    /** Opens all at once, and waits until each plays or has failed. */
    private static List<RecordingListener> open(List<RtspSource> sources) {
        List<RecordingListener> all =
                sources.stream().map(source -> new RecordingListener()).toList();
        IntStream.range(0, all.size()).forEach(n -> sources.get(n).open(all.get(n)));
        until(() -> all.stream().allMatch(heard -> plays(heard) || !heard.faults.isEmpty()));
        return all;
    }

    private static void until(Callable<Boolean> condition) {
        await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(30))
                .until(condition);
    }

    private void pass(Duration time) {
        nanos.addAndGet(time.toNanos());
    }

    private static boolean plays(RecordingListener heard) {
        return !heard.tracks.isEmpty();
    }

    private static boolean isRefused(RecordingListener heard) {
        return heard.causes().equals(List.of(Cause.WRONG_PASSWORD));
    }
}
