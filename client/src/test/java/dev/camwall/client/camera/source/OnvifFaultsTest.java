package dev.camwall.client.camera.source;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.media.control.PanTiltZoom;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.onvif.Inventory;
import dev.camwall.protocol.onvif.OnvifDevices;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.ptz.Head;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Devices that fail at one request, or for a while. */
@Tag("slow")
class OnvifFaultsTest extends OnvifSite {
    private static final CameraSpec DOME = CameraSpec.ptzCard("Dome").withSize(128, 72);

    private Meddler meddler;
    private Head head;

    private void meddleWith(DeviceSpec spec) throws IOException {
        meddler = new Meddler(onvif.add(spec.withLogin(Login.DIGEST, USER, PASSWORD)));
    }

    private CameraConfig channel(int number) throws Exception {
        return camera("url: '" + meddler.url() + "?channel=" + number + "', " + LOGIN);
    }

    private PanTiltZoom steering(int number) throws Exception {
        PanTiltZoom ptz = sources.steering(channel(number)).orElseThrow();
        toClose.add(ptz::close);
        return ptz;
    }

    private PanTiltZoom moving(Quirk... quirks) throws Exception {
        SimulatedCamera dome = start(DOME).get(0);
        head = dome.head();
        meddleWith(DeviceSpec.camera(dome).with(Quirk.TIMEOUT_IGNORED).with(quirks));
        PanTiltZoom ptz = steering(1);
        eventually(() -> assertThat(ptz.abilities().turns()).isTrue());
        ptz.move(new Velocity(0.01, 0, 0), Duration.ofHours(1));
        eventually(() -> assertThat(head.velocity().pan()).isPositive());
        return ptz;
    }

    private void failNext(int times, String containing, int status) {
        meddler.rule =
                request -> request.contains(containing) && meddler.answered.size() < times ? status : Meddler.PASS;
    }

    private void awaitStill() {
        eventually(() -> assertThat(head.velocity().pan()).isZero());
    }

    @AfterEach
    void stopMeddling() {
        toClose.forEach(each -> each.get().join());
        meddler.close();
    }

    @ParameterizedTest
    @CsvSource({"4, 503", "2, 500", "2, " + Meddler.DROP, "3, " + Meddler.STALE})
    void stop_whoseOnlyWorkingFormFailsAtFirst_isRepeated(int times, int status) throws Exception {
        PanTiltZoom ptz = moving(Quirk.STOP_IGNORED);
        failNext(times, "PanTilt x=\"0.000", status);

        ptz.stop();

        awaitStill();
        assertThat(meddler.answered).hasSize(times);
    }

    @Test
    void stop_thatAPresetReplacesDuringAnOutage_isSentAfterIt() throws Exception {
        PanTiltZoom ptz = moving();
        meddler.rule = request -> 503;

        ptz.goTo(ptz.abilities().presets().get(1));
        eventually(() -> assertThat(meddler.answered).anyMatch(request -> request.contains("GotoPreset")));
        meddler.rule = request -> request.contains("GotoPreset") ? 503 : Meddler.PASS;

        awaitStill();
    }

    @Test
    void open_besideAForbiddenChannel_playsAndDoesNotAskForThatOneAgain() throws Exception {
        meddleWith(DeviceSpec.recorder(start(card("A"), card("B"))));
        failNext(100, "profile_1_main", 403);

        assertThat(play(channel(1)).map(StreamFault::cause)).contains(Cause.REFUSED);
        int asked = meddler.answered.size();
        assertThat(play(channel(1)).map(StreamFault::cause)).contains(Cause.REFUSED);

        assertThat(play(channel(2))).isEmpty();
        assertThat(meddler.answered).hasSize(asked);
    }

    @Test
    void open_whereAWrongPasswordGets403_risksTwoRefusals() throws Exception {
        meddleWith(DeviceSpec.camera(start(card("A")).get(0)));
        meddler.rule = request -> request.contains("Digest") ? 403 : Meddler.PASS;

        for (int attempt = 0; attempt < 5; attempt++) {
            assertThat(play(channel(1)).map(StreamFault::cause)).contains(Cause.WRONG_PASSWORD);
        }

        assertThat(meddler.answered).hasSize(2);
    }

    @Test
    void steering_ofManyChannelsThatThisUserMayNotRead_isRefusedForOneOfThem() throws Exception {
        meddleWith(DeviceSpec.recorder(start(DOME, DOME, DOME, DOME)));
        meddler.rule = request -> request.startsWith("Digest") && request.contains("GetPresets") ? 401 : Meddler.PASS;

        List<PanTiltZoom> all = List.of(steering(1), steering(2), steering(3), steering(4));

        eventually(() -> assertThat(all).allMatch(ptz -> ptz.abilities().turns()));
        assertThat(meddler.answered).hasSize(2);
    }

    @Test
    void open_whileARecorderFailsToListItsSources_guessesNoChannel() throws Exception {
        meddleWith(DeviceSpec.recorder(start(card("A"), card("B"))));
        failNext(1, "GetVideoSources", 500);

        assertThat(play(channel(2)).orElseThrow().detail()).contains("fails to list its channels");

        skippedNanos.addAndGet(TimeUnit.MINUTES.toNanos(1));
        eventually(() -> assertThat(play(channel(2))).isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"GetVideoSources, 404", "tr2:, 500"})
    void open_ofARecorderThatLacksThis_playsWithoutIt(String request, int status) throws Exception {
        List<SimulatedCamera> channels = start(card("A"), card("B"));
        meddleWith(DeviceSpec.recorder(channels));
        failNext(100, request, status);

        assertThat(play(channel(2))).isEmpty();

        assertThat(channels).extracting(SimulatedCamera::viewers).containsExactly(0, 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void open_whoseFirstProfileHasNoEncoderAndNoVideo_playsTheNext(boolean hasAddress) throws Exception {
        SimulatedCamera hall = start(card("Hall")).get(0);
        meddleWith(DeviceSpec.camera(hall).with(Quirk.NO_MEDIA2));
        meddler.rewrite = reply -> reply.replace(hall.url() + "<", hall.url() + "-absent<")
                .replaceFirst("(?s)<tt:VideoEncoderConfiguration .*?</tt:VideoEncoderConfiguration>", "");
        failNext(hasAddress ? 0 : 100, "profile_1_main", 500);

        assertThat(play(channel(1))).isEmpty();

        assertThat(List.of(hall.viewers(), hall.subViewers())).containsExactly(0, 1);
    }

    @Test
    void open_ofADeviceThatTakesSecondsToWake_waitsForIt() throws Exception {
        meddleWith(DeviceSpec.camera(start(card("Hall")).get(0)));
        CompletableFuture<Void> awake = new CompletableFuture<>();
        meddler.rule = request -> {
            awake.completeOnTimeout(null, 6, TimeUnit.SECONDS).join();
            return Meddler.PASS;
        };

        assertThat(play(channel(1))).isEmpty();
    }

    @Test
    void steering_thatOnlyTheCapabilitiesListAndThatStatesNoOptions_works() throws Exception {
        SimulatedCamera dome = start(DOME).get(0);
        meddleWith(DeviceSpec.camera(dome));
        meddler.rewrite = reply -> reply.replace(">http://www.onvif.org/ver20/ptz/wsdl<", ">unknown<")
                .replaceFirst("(?s)<tt:Spaces>.*</tt:Spaces>", "");
        PanTiltZoom ptz = steering(1);
        eventually(() -> assertThat(ptz.abilities().turns()).isTrue());

        ptz.move(new Velocity(0.01, 0, 0), Duration.ofHours(1));

        eventually(() -> assertThat(dome.head().velocity().pan()).isPositive());
    }

    @Test
    void inventory_ofARecorderWithOneBadChannel_hasTheOthers() throws Exception {
        meddleWith(DeviceSpec.recorder(start(card("A"), card("B"), card("C"))));
        failNext(100, "profile_2_main", 403);
        Endpoint endpoint = new Endpoint(false, "127.0.0.1", channel(1).url().port(), Endpoint.USUAL_PATH);

        Inventory inventory =
                Inventory.of(new OnvifDevices(network).at(endpoint, new Credentials(USER, PASSWORD), Trust.DEFAULT));

        assertThat(inventory.cameras()).extracting(Inventory.Camera::channel).containsExactly(1, 3);
        assertThat(inventory.gaps()).singleElement().asString().startsWith("channel 2 is left out");
    }
}
