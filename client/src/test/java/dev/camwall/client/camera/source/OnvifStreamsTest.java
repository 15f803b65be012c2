package dev.camwall.client.camera.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.onvif.SimulatedDevice;
import dev.camwall.simulator.server.SimulatedCamera;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class OnvifStreamsTest extends OnvifSite {
    static Stream<Named<UnaryOperator<DeviceSpec>>> devices() {
        return Stream.of(
                Named.of("a device that keeps to the specifications", spec -> spec),
                Named.of("a clock that is years off", spec -> spec.withClockOffset(Duration.ofDays(-9000))),
                Named.of(
                        "a login for the clock and the services",
                        spec -> spec.withClockOffset(Duration.ofHours(3))
                                .with(Quirk.LOGIN_FOR_CLOCK, Quirk.LOGIN_FOR_SERVICES)),
                Named.of(
                        "short tokens only", spec -> spec.with(Quirk.LONG_NONCE_REFUSED, Quirk.LONG_TIMESTAMP_REFUSED)),
                Named.of("addresses of 0.0.0.0", spec -> spec.withReportedHost("0.0.0.0")),
                Named.of("another host's addresses", spec -> spec.withReportedHost("127.0.0.2")),
                Named.of("doubled ports", spec -> spec.withDoubledPort()),
                Named.of("no Media2", spec -> spec.with(Quirk.NO_MEDIA2)),
                Named.of("no GetServices", spec -> spec.with(Quirk.NO_GET_SERVICES)),
                Named.of("no encoders", spec -> spec.with(Quirk.NO_MEDIA2, Quirk.MEDIA1_HIDES_ENCODER)),
                Named.of("every quirk", spec -> spec.with(Quirk.values()).withDoubledPort()));
    }

    @ParameterizedTest
    @MethodSource("devices")
    void open_ofAnOddDevice_playsBothStreamsWithNoRefusedLogin(UnaryOperator<DeviceSpec> oddity) throws Exception {
        SimulatedCamera simulated =
                start(card("Hall").withLogin(USER, PASSWORD)).get(0);
        SimulatedDevice device =
                onvif.add(oddity.apply(DeviceSpec.camera(simulated).withLogin(Login.TOKEN, USER, PASSWORD)));
        CameraConfig camera = camera(device, "", LOGIN);

        assertThat(play(camera)).isEmpty();
        assertThat(List.of(simulated.viewers(), simulated.subViewers())).containsExactly(1, 0);
        assertThat(watch(camera, camera.subUrl()).fault()).isEmpty();
        assertThat(simulated.subViewers()).isEqualTo(1);
        assertThat(device.refusedLogins()).isZero();
    }

    @ParameterizedTest
    @EnumSource(Login.class)
    void open_withEachKindOfLogin_playsAndShowsNoSecret(Login kind) throws Exception {
        SimulatedDevice device =
                onvif.add(DeviceSpec.camera(start(card("Hall")).get(0)).withLogin(kind, USER, PASSWORD));
        CameraConfig camera = camera(device, "", LOGIN);

        Watcher viewer = watch(camera, camera.url());

        assertThat(viewer.fault()).isEmpty();
        assertThat(device.refusedLogins()).isZero();
        assertThat(String.join("\n", viewer.exchange)).contains("GetStreamUri").doesNotContain(PASSWORD);
    }

    @Test
    void open_ofARecordersChannels_playsEachFromOneListing() throws Exception {
        List<SimulatedCamera> channels = start(card("A"), card("B"), card("C"));
        SimulatedDevice recorder = onvif.add(DeviceSpec.recorder(channels));

        assertThat(play(camera(recorder, "?channel=3", ""))).isEmpty();
        assertThat(play(camera(recorder, "?profile=profile_1_sub", ""))).isEmpty();
        assertThat(play(camera(recorder, "?profile=index:3", ""))).isEmpty();

        assertThat(channels).extracting(SimulatedCamera::viewers).containsExactly(0, 0, 1);
        assertThat(channels).extracting(SimulatedCamera::subViewers).containsExactly(1, 1, 0);
        assertThat(operations(recorder)).containsOnlyOnce("GetProfiles");
        assertThat(play(camera(recorder, "?channel=4", "")))
                .contains(new StreamFault(Cause.NO_SUCH_STREAM, "the device has no channel 4; it has 1, 2, 3"));
    }

    @Test
    void open_whereTheOrderOfTheListsChanges_playsTheSameCameras() throws Exception {
        List<SimulatedCamera> channels = start(card("A"), card("B"), card("C"));
        SimulatedDevice recorder = onvif.add(DeviceSpec.recorder(channels).with(Quirk.ORDER_CHANGES));

        assertThat(play(camera(recorder, "?channel=1", ""))).isEmpty();
        assertThat(play(camera(recorder, "?profile=index:3", ""))).isEmpty();
        assertThat(play(camera(recorder, "?source=source_3&stream=sub", ""))).isEmpty();

        assertThat(channels).extracting(SimulatedCamera::viewers).containsExactly(1, 0, 0);
        assertThat(channels).extracting(SimulatedCamera::subViewers).containsExactly(0, 1, 1);
    }

    @Test
    void open_withoutALogin_saysThatOneIsNeeded() throws Exception {
        SimulatedDevice device =
                onvif.add(DeviceSpec.camera(start(card("Hall")).get(0)).withLogin(Login.TOKEN, USER, PASSWORD));

        assertThat(play(camera(device, "", "")).map(StreamFault::cause)).contains(Cause.LOGIN_NEEDED);
    }

    @ParameterizedTest
    @EnumSource(names = {"TOKEN", "DIGEST", "BOTH"})
    void open_againAndAgainWithAWrongPassword_risksTwoRefusalsIn15Minutes(Login kind) throws Exception {
        SimulatedDevice device =
                onvif.add(DeviceSpec.camera(start(card("Hall")).get(0)).withLogin(kind, USER, "another"));
        CameraConfig camera = camera(device, "", LOGIN);

        for (int attempt = 0; attempt < 6; attempt++) {
            assertThat(play(camera).map(StreamFault::cause)).contains(Cause.WRONG_PASSWORD);
        }
        assertThat(device.refusedLogins()).isBetween(1, 2);

        device.setPassword(USER, PASSWORD);
        assertThat(play(camera).orElseThrow().detail()).contains("the next try is in 15 min");
        skippedNanos.addAndGet(TimeUnit.MINUTES.toNanos(16));
        assertThat(play(camera)).isEmpty();
    }

    @Test
    void open_overRtspAfterOnvifWasRefused_sendsNoFurtherLogin() throws Exception {
        SimulatedCamera simulated =
                start(card("Hall").withLogin(USER, "another")).get(0);
        SimulatedDevice device = onvif.add(DeviceSpec.camera(simulated).withLogin(Login.TOKEN, USER, "another"));
        CameraConfig camera = camera("url: '" + simulated.url() + "', onvif: '" + device.url() + "', " + LOGIN);
        toClose.add(sources.steering(camera).orElseThrow()::close);
        Patience.eventually(() -> assertThat(device.refusedLogins()).isEqualTo(2));

        assertThat(play(camera).map(StreamFault::cause)).contains(Cause.WRONG_PASSWORD);

        assertThat(simulated.refusedLogins()).isZero();
    }

    @Test
    void open_overRtspWhileOnvifWantsAnotherUser_goesOnPlaying() throws Exception {
        SimulatedCamera simulated =
                start(card("Hall").withLogin(USER, PASSWORD)).get(0);
        SimulatedDevice device = onvif.add(DeviceSpec.camera(simulated).withLogin(Login.BOTH, "onvif", "another"));
        CameraConfig camera = camera("url: '" + simulated.url() + "', onvif: '" + device.url() + "', " + LOGIN);
        assertThat(play(camera)).isEmpty();

        toClose.add(sources.steering(camera).orElseThrow()::close);
        Patience.eventually(() -> assertThat(device.refusedLogins()).isEqualTo(2));

        assertThat(play(camera)).isEmpty();
    }

    @Test
    void open_afterARebootThatLostTheClock_readsItAgainAndPlays() throws Exception {
        SimulatedDevice device =
                onvif.add(DeviceSpec.camera(start(card("Hall")).get(0)).withLogin(Login.TOKEN, USER, PASSWORD));
        CameraConfig camera = camera(device, "", LOGIN);
        assertThat(play(camera)).isEmpty();

        device.rebootLosingClock();

        assertThat(play(camera)).isEmpty();
        assertThat(device.refusedLogins()).isEqualTo(1);
    }

    @Test
    void open_afterThePasswordWasChanged_risksTwoRefusals() throws Exception {
        SimulatedDevice device =
                onvif.add(DeviceSpec.camera(start(card("Hall")).get(0)).withLogin(Login.DIGEST, USER, PASSWORD));
        CameraConfig camera = camera(device, "", LOGIN);
        assertThat(play(camera)).isEmpty();

        device.setPassword(USER, "another");

        for (int attempt = 0; attempt < 4; attempt++) {
            assertThat(play(camera).map(StreamFault::cause)).contains(Cause.WRONG_PASSWORD);
        }
        assertThat(device.refusedLogins()).isEqualTo(2);
    }
}
