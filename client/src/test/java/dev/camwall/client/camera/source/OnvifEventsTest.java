package dev.camwall.client.camera.source;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.media.control.CameraEventListener;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.onvif.SimulatedDevice;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class OnvifEventsTest extends OnvifSite {
    private static final String ALL = LOGIN + ", events: [motion, tamper, input]";

    private static final class Ear implements CameraEventListener {
        final List<Kind> kinds = new CopyOnWriteArrayList<>();
        final List<Kind> unchosen = new CopyOnWriteArrayList<>();
        final List<StreamFault> faults = new CopyOnWriteArrayList<>();
        volatile boolean subscribed;

        @Override
        public void onSubscribed() {
            subscribed = true;
        }

        @Override
        public void onEvent(CameraEvent event) {
            kinds.add(event.kind());
        }

        @Override
        public void onUnchosenEvent(CameraEvent event) {
            unchosen.add(event.kind());
        }

        @Override
        public void onFault(StreamFault fault) {
            subscribed = false;
            faults.add(fault);
        }

        void awaitKinds(Kind... expected) {
            eventually(() -> assertThat(kinds).containsExactly(expected));
        }
    }

    private Ear listen(SimulatedDevice device, String query, String keys) throws Exception {
        Ear soundFollower = new Ear();
        toClose.add(sources.events(camera(device, query, keys), soundFollower).orElseThrow()::close);
        eventually(() -> assertThat(soundFollower.subscribed)
                .as("subscribed, after %s", soundFollower.faults)
                .isTrue());
        return soundFollower;
    }

    private DeviceSpec oneCamera() throws IOException {
        return DeviceSpec.camera(start(card("Hall")).get(0)).withLogin(Login.TOKEN, USER, PASSWORD);
    }

    static Stream<List<Quirk>> quirks() {
        return Stream.of(
                List.of(Quirk.TERMINATION_TIME_NEEDED, Quirk.RENEW_NEEDED, Quirk.ODD_TIMES),
                List.of(Quirk.DURATION_MISREAD, Quirk.ZONE_OFFSET_REFUSED, Quirk.RENEW_NEEDED),
                List.of(Quirk.RENEW_REFUSED, Quirk.RENEW_NEEDED, Quirk.SUBSCRIPTION_ID_AS_PARAMETER));
    }

    @ParameterizedTest
    @MethodSource("quirks")
    void events_ofAnOddDevice_comeOnceEachAcrossARenewal(List<Quirk> quirks) throws Exception {
        SimulatedDevice device = onvif.add(oneCamera()
                .with(quirks.toArray(Quirk[]::new))
                .withReportedHost("127.0.0.2")
                .withClockOffset(Duration.ofHours(-5))
                .withClockWindow(Duration.ofHours(1)));
        Ear soundFollower = listen(device, "", ALL);

        skippedNanos.addAndGet(TimeUnit.SECONDS.toNanos(31));
        device.setMotion(1, true);
        eventually(() -> assertThat(operations(device)).contains("Renew"));
        device.setTamper(1, true);
        soundFollower.awaitKinds(Kind.MOTION, Kind.TAMPER);
        device.setInput(1, true);

        soundFollower.awaitKinds(Kind.MOTION, Kind.TAMPER, Kind.INPUT);
        assertThat(soundFollower.faults).isEmpty();
        eventually(() -> assertThat(device.subscriptions()).isEqualTo(1));
    }

    @Test
    void events_acrossAReboot_tellOfTheGapAndOfWhatBeganInIt() throws Exception {
        SimulatedDevice device = onvif.add(oneCamera());
        Ear soundFollower = listen(device, "", ALL);
        device.setInput(1, true);
        soundFollower.awaitKinds(Kind.INPUT);

        device.powerOff();
        eventually(() -> assertThat(soundFollower.subscribed).isFalse());
        device.setMotion(1, true);
        device.rebootLosingClock();
        soundFollower.awaitKinds(Kind.INPUT, Kind.MOTION);
        device.setTamper(1, true);

        soundFollower.awaitKinds(Kind.INPUT, Kind.MOTION, Kind.TAMPER);
        assertThat(soundFollower.subscribed).isTrue();
    }

    @Test
    void events_ofARecorder_shareOneSubscriptionAndReachTheirOwnChannel() throws Exception {
        SimulatedDevice recorder = onvif.add(DeviceSpec.recorder(start(card("A"), card("B"), card("C"))));
        Ear first = listen(recorder, "?channel=1", LOGIN);
        Ear second = listen(recorder, "?channel=2", ALL);

        recorder.setMotion(1, true);
        recorder.setTamper(3, true);
        recorder.setInput(3, true);
        recorder.setMotion(2, true);

        second.awaitKinds(Kind.MOTION);
        first.awaitKinds(Kind.INPUT);
        assertThat(first.unchosen).containsExactly(Kind.MOTION);
        assertThat(second.unchosen).isEmpty();
        assertThat(recorder.subscriptions()).isEqualTo(1);
        toClose.forEach(each -> each.get().join());
        eventually(() -> assertThat(recorder.subscriptions()).isZero());
    }
}
