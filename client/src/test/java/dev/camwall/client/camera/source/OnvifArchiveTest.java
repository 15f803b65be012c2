package dev.camwall.client.camera.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.archive.Archive;
import dev.camwall.media.archive.Archive.Frames;
import dev.camwall.media.archive.ReadBuffer;
import dev.camwall.media.archive.Span;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.onvif.SimulatedDevice;
import dev.camwall.simulator.server.Recording;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OnvifArchiveTest extends OnvifSite {
    private static final String ARCHIVE = "archive: {kind: onvif}";

    private final Instant past = Instant.now().minus(Duration.ofHours(3)).truncatedTo(ChronoUnit.SECONDS);

    private SimulatedDevice recorder(UnaryOperator<DeviceSpec> change) throws IOException {
        return onvif.add(change.apply(
                DeviceSpec.recorder(start(card("One"), card("Two"))).withPast(Duration.ofHours(5))));
    }

    private Archive second(SimulatedDevice device, String keys) throws Exception {
        return sources.archive(camera(device, "?channel=2", keys)).orElseThrow();
    }

    private static List<Span> spansOf(Recording recording, Span window) {
        return recording.stretches().stream()
                .flatMap(stretch -> new Span(stretch.from(), stretch.to()).within(window).stream())
                .toList();
    }

    private static void assertClose(List<Span> found, List<Span> expected, Duration tolerance) {
        assertThat(found).hasSameSizeAs(expected);
        for (int i = 0; i < found.size(); i++) {
            assertThat(found.get(i).start()).isCloseTo(expected.get(i).start(), within(tolerance));
            assertThat(found.get(i).end()).isCloseTo(expected.get(i).end(), within(tolerance));
        }
    }

    @Test
    void spans_overSeveralPages_areThoseOfTheCamerasOwnChannel() throws Exception {
        SimulatedDevice device = recorder(spec -> spec.withLogin(Login.DIGEST, USER, PASSWORD));
        for (int minute = 0; minute < 70; minute++) {
            device.recording(2).erase(past.plusSeconds(60L * minute + 10), past.plusSeconds(60L * minute + 30));
        }
        Span window = new Span(past, past.plusSeconds(7200));
        Archive archive = second(device, LOGIN + ", archive: {kind: onvif, offset: 0s}");

        assertClose(archive.spans(window).get(), spansOf(device.recording(2), window), Duration.ofMillis(100));
        assertThat(archive.spans(new Span(past.plusSeconds(15), past.plusSeconds(25)))
                        .get())
                .isEmpty();
        assertThat(archive.spans(window.shifted(Duration.ofDays(-1))).get()).isEmpty();
        assertThat(device.searches()).isZero();
    }

    @Test
    void read_onAWrongClock_crossesAGapByThisComputersTime() throws Exception {
        Duration wrong = Duration.ofMinutes(-47);
        SimulatedDevice device = recorder(spec -> spec.withClockOffset(wrong));
        device.recording(2).erase(past.plusSeconds(20), past.plusSeconds(600));
        Archive archive = second(device, ARCHIVE);

        WholeRead read = WholeRead.of(archive, past, past.plusSeconds(620));

        // The measurement is as good as the round trip, which a loaded machine makes long.
        Duration tolerance = Duration.ofSeconds(5);
        assertThat(archive.clockOffset().orElseThrow()).isCloseTo(wrong, tolerance);
        assertThat(read.fault()).isNull();
        assertThat(read.takes()).hasSize(2);
        assertThat(read.takes().get(0)).isBeforeOrEqualTo(past);
        assertThat(read.takes().get(1))
                .isCloseTo(device.recording(2).stretches().get(1).from(), within(tolerance));
        assertThat(read.pictures())
                .extracting(WholeRead.Picture::timestamp)
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(read.pictures().get(read.pictures().size() - 1).taken())
                .isBetween(past.plusSeconds(619), past.plusSeconds(620));
        assertThat(device.recorder().plays()).isOne();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void read_overSeveralRecordingsOfOneCamera_leavesNoneOut(boolean firstGoesOn) throws Exception {
        SimulatedDevice device = recorder(spec -> spec);
        Instant future = Instant.now().plusSeconds(3600);
        device.recording(1).erase(past.plusSeconds(10), firstGoesOn ? past.plusSeconds(90) : future);
        device.recording(2).erase(past.minus(Duration.ofHours(3)), past.plusSeconds(30));
        device.recording(2).erase(past.plusSeconds(60), future);
        Span window = new Span(past, past.plusSeconds(120));
        List<Span> recorded = Span.merged(
                Stream.of(1, 2)
                        .flatMap(each -> spansOf(device.recording(each), window).stream())
                        .toList(),
                Duration.ZERO);
        try (Meddler front = new Meddler(device)) {
            front.rewrite =
                    reply -> reply.replaceAll("(?s)(<tt:SourceId>(.*?)</tt:SourceId>.*<tt:SourceId>).*?<", "$1$2<");
            Archive archive = sources.archive(
                            camera("url: '" + front.url() + "?channel=1', archive: {kind: onvif, offset: 0s}"))
                    .orElseThrow();

            assertClose(archive.spans(window).get(), recorded, Duration.ofMillis(100));
            WholeRead read = WholeRead.of(archive, window, Frames.ALL);
            assertThat(read.fault()).isNull();
            assertThat(read.takes()).hasSize(firstGoesOn ? 3 : 2);
            assertThat(read.takes().get(1)).isCloseTo(recorded.get(1).start(), within(Duration.ofMillis(100)));
            assertThat(WholeRead.of(archive, past.plusSeconds(50), past.plusSeconds(51))
                            .pictures())
                    .isNotEmpty();
        }
    }

    @Test
    void spans_cancelledBetweenPages_endTheSearch() throws Exception {
        SimulatedDevice device = recorder(spec -> spec);
        CompletableFuture<Future<?>> search = new CompletableFuture<>();
        try (Meddler front = new Meddler(device)) {
            front.rule = request -> {
                if (request.contains("FindEvents")) {
                    search.join().cancel(false);
                }
                return Meddler.PASS;
            };
            search.complete(sources.archive(camera("url: '" + front.url() + "?channel=2', " + ARCHIVE))
                    .orElseThrow()
                    .spans(new Span(past, past.plusSeconds(60))));

            await().until(() -> operations(device).contains("EndSearch") && device.searches() == 0);
            assertThat(operations(device)).doesNotContain("GetEventSearchResults");
        }
    }

    @Test
    void read_keyFramesOnly_asksForThem() throws Exception {
        WholeRead read = WholeRead.of(
                second(recorder(spec -> spec), ARCHIVE), new Span(past, past.plusSeconds(60)), Frames.KEY_ONLY);

        assertThat(read.fault()).isNull();
        assertThat(read.pictures()).hasSizeGreaterThan(5).allMatch(WholeRead.Picture::key);
    }

    @Test
    void read_whileTheReaderRests_isHeldBackUntilItIsDropped() throws Exception {
        SimulatedDevice device = recorder(spec -> spec.withReplaySessions(1));
        Archive archive = second(device, ARCHIVE);
        AtomicInteger units = new AtomicInteger();
        try (ReadBuffer resting = new ReadBuffer(units::incrementAndGet)) {
            archive.read(new Span(past, past.plusSeconds(7200)), Frames.ALL, resting);
            await().until(() -> !resting.room().isDone());

            assertThat(WholeRead.of(archive, past, past.plusSeconds(1)).fault().cause())
                    .isEqualTo(Cause.DEVICE_FULL);
            assertThat(resting.over()).isNotDone();
            assertThat(units.get()).isLessThan(30_000);
        }

        assertThat(WholeRead.of(archive, past, past.plusSeconds(1)).fault()).isNull();
        await().until(() -> device.recorder().sessions() == 0);
    }

    @Test
    void read_pastTheLastRecording_endsEmptyWithNoFault() throws Exception {
        SimulatedDevice device = recorder(spec -> spec);
        device.recording(2).erase(past, Instant.now().plusSeconds(3600));

        WholeRead read = WholeRead.of(second(device, ARCHIVE), past.plusSeconds(60), past.plusSeconds(120));

        assertThat(read).isEqualTo(new WholeRead(List.of(), null));
    }

    @Test
    void spans_withOpaqueSourcesAndNoEventSearch_areTheRecordingsBounds() throws Exception {
        SimulatedDevice device = recorder(spec -> spec.with(Quirk.RECORDING_SOURCE_OPAQUE, Quirk.NO_EVENT_SEARCH));
        Span window = new Span(past, past.plusSeconds(60));

        assertThat(second(device, "archive: {kind: onvif, token: recording_2}")
                        .spans(window)
                        .get())
                .containsExactly(window);
        assertThatThrownBy(
                        second(device, "archive: {kind: onvif, token: other}").spans(window)::get)
                .hasMessageContaining("no recording with that token; it has recording_1, recording_2");
        Archive unplaced = sources.archive(
                        camera("url: 'pattern:bars', archive: {kind: onvif, url: '" + device.serviceUrl() + "'}"))
                .orElseThrow();
        assertThatThrownBy(unplaced.spans(window)::get).hasMessageContaining("give its 'token'");
    }

    @Test
    void read_onADeviceWithoutProfileG_saysSo() throws Exception {
        SimulatedDevice device = onvif.add(DeviceSpec.recorder(start(card("One"), card("Two"))));

        assertThat(WholeRead.of(second(device, ARCHIVE), past, past.plusSeconds(1))
                        .fault()
                        .detail())
                .contains("Profile G");
    }
}
