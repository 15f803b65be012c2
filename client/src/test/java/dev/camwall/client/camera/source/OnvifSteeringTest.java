package dev.camwall.client.camera.source;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.control.PanTiltZoom;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.onvif.SimulatedDevice;
import dev.camwall.simulator.ptz.Head;
import dev.camwall.simulator.ptz.Ptz;
import dev.camwall.simulator.ptz.PtzOrder;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("slow")
class OnvifSteeringTest extends OnvifSite {
    private static final Duration LONG = Duration.ofHours(1);
    private static final Velocity RIGHT_AND_DOWN = new Velocity(0.02, -0.01, 0);

    private SimulatedDevice device;
    private Head head;

    private PanTiltZoom steer(String login, Quirk... quirks) throws Exception {
        SimulatedCamera dome =
                start(CameraSpec.ptzCard("Dome").withSize(128, 72)).get(0);
        head = dome.head();
        device = onvif.add(DeviceSpec.camera(dome)
                .withLogin(Login.BOTH, USER, PASSWORD)
                .withViewer("viewer", "v")
                .with(quirks));
        PanTiltZoom ptz = sources.steering(camera(device, "", login)).orElseThrow();
        toClose.add(ptz::close);
        eventually(() -> assertThat(ptz.abilities().isSteerable()).isTrue());
        return ptz;
    }

    private void awaitMoving() {
        eventually(() -> assertThat(head.velocity()).isEqualTo(new Ptz(0.02, -0.01, 0)));
    }

    private void awaitStill() {
        eventually(() -> assertThat(head.velocity()).isEqualTo(Ptz.ZERO));
    }

    @ParameterizedTest
    @EnumSource(names = {"STOP_FAULTS", "STOP_IGNORED", "NO_MEDIA2"})
    void stop_ofACameraThatIgnoresItsTimeout_stopsIt(Quirk quirk) throws Exception {
        PanTiltZoom ptz = steer(LOGIN, quirk, Quirk.TIMEOUT_IGNORED);
        ptz.move(RIGHT_AND_DOWN, LONG);
        awaitMoving();

        ptz.stop();

        awaitStill();
        ptz.close().join();
        assertThat(ptz.trouble()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"STOP_FAULTS", "STOP_IGNORED"})
    void move_ofACameraThatRefusesATimeout_goesWithoutAndIsStopped(Quirk quirk) throws Exception {
        PanTiltZoom ptz = steer(LOGIN, quirk, Quirk.TIMEOUT_REFUSED, Quirk.TIMEOUT_IGNORED);
        ptz.move(RIGHT_AND_DOWN, LONG);
        awaitMoving();
        // The stop must find out anew that the Timeout is refused.
        skippedNanos.addAndGet(Duration.ofMinutes(2).toNanos());

        ptz.stop();

        awaitStill();
        ptz.close().join();
        assertThat(ptz.trouble()).isEmpty();
    }

    @Test
    void move_thatIsNotRepeated_endsThoughTheCameraIgnoresItsTimeout() throws Exception {
        PanTiltZoom ptz = steer(LOGIN, Quirk.TIMEOUT_IGNORED);

        ptz.move(RIGHT_AND_DOWN, Duration.ofMillis(300));

        eventually(() -> assertThat(head.orders()).hasAtLeastOneElementOfType(PtzOrder.Stop.class));
        awaitStill();
        assertThat(head.position().pan()).isPositive();
    }

    @Test
    void move_thatIsHeld_isRenewedAndAlwaysCarriesATimeout() throws Exception {
        steer(LOGIN).move(RIGHT_AND_DOWN, LONG);

        eventually(() -> assertThat(head.orders()).hasSizeGreaterThan(1));

        assertThat(head.orders())
                .containsOnly(new PtzOrder.Move(new Ptz(0.02, -0.01, 0), Optional.of(Duration.ofSeconds(2))));
    }

    @Test
    void close_straightAfterManyTaps_leavesTheCameraStillWithFewOrdersSent() throws Exception {
        PanTiltZoom ptz = steer(LOGIN, Quirk.TIMEOUT_IGNORED);
        for (int tap = 0; tap < 200; tap++) {
            ptz.move(new Velocity(tap / 200.0, 1, 0), LONG);
            ptz.stop();
        }
        ptz.move(RIGHT_AND_DOWN, LONG);
        awaitMoving();

        ptz.close().join();

        awaitStill();
        assertThat(head.orders()).hasSizeLessThan(100);
    }

    @Test
    void stop_whileTheDeviceIsAway_isSentWhenItIsBack() throws Exception {
        PanTiltZoom ptz = steer(LOGIN);
        device.powerOff();

        ptz.stop();
        eventually(() -> assertThat(ptz.trouble()).isPresent());
        device.powerOn();

        eventually(() -> assertThat(head.orders()).contains(new PtzOrder.Stop(true, true)));
        eventually(() -> assertThat(ptz.trouble()).isEmpty());
    }

    @Test
    void goTo_whileMoving_endsAtThePreset() throws Exception {
        PanTiltZoom ptz = steer(LOGIN);
        PanTiltZoom.Preset last = ptz.abilities().presets().get(head.presets().size() - 1);
        ptz.move(RIGHT_AND_DOWN, LONG);

        ptz.goTo(last);

        eventually(() -> assertThat(head.orders()).endsWith(new PtzOrder.GotoPreset(last.token())));
        assertThat(last.name())
                .isEqualTo(head.presets().get(head.presets().size() - 1).name());
    }

    @Test
    void move_byAUserWhoMayOnlyWatch_saysSoAndCostsNoVideo() throws Exception {
        PanTiltZoom ptz = steer("username: viewer, password: v");

        ptz.move(RIGHT_AND_DOWN, LONG);

        eventually(() -> assertThat(ptz.trouble())
                .contains(new StreamFault(Cause.REFUSED, "the device does not allow this user ContinuousMove")));
        assertThat(play(camera(device, "", "username: viewer, password: v"))).isEmpty();
    }

    @Test
    void trouble_ofACameraThatHasNeverAnswered_saysWhyUntilItDoes() throws Exception {
        steer(LOGIN).close().join();
        device.powerOff();
        PanTiltZoom ptz = sources.steering(camera(device, "", "username: viewer, password: v"))
                .orElseThrow();
        toClose.add(ptz::close);
        eventually(() -> assertThat(ptz.trouble().map(StreamFault::cause)).contains(Cause.DISCONNECTED));

        device.powerOn();

        eventually(() -> assertThat(ptz.trouble()).isEmpty());
        assertThat(ptz.abilities().turns()).isTrue();
    }

    @Test
    void steering_thatTheFileForbids_isNotOffered() throws Exception {
        assertThat(sources.steering(camera("url: 'onvif://127.0.0.1:1', ptz: false")))
                .isEmpty();
    }
}
