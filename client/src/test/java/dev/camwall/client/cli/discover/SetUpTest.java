package dev.camwall.client.cli.discover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.discovery.DeviceAccount;
import dev.camwall.client.camera.discovery.DeviceSearch;
import dev.camwall.client.camera.discovery.Finding;
import dev.camwall.client.camera.discovery.SiteDraft;
import dev.camwall.client.schema.WallSchema;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.HostPort;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.discovery.ProbeMatch;
import dev.camwall.protocol.onvif.Inventory;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.onvif.model.Profile;
import dev.camwall.protocol.onvif.model.Scopes;
import dev.camwall.protocol.onvif.model.SourceView;
import dev.camwall.protocol.onvif.model.StreamAddress;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.login.Login;
import dev.camwall.simulator.onvif.OnvifSimulator;
import dev.camwall.simulator.onvif.SimulatedDevice;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetUpTest {
    private final OnvifSimulator onvif = new OnvifSimulator();
    private final Map<String, String> environment = new HashMap<>();
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<String> questions = new ArrayList<>();
    private Simulator rtsp;
    private Path file;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        file = folder.resolve("wall.yaml");
        CameraSpec card = CameraSpec.testCard("Hall", 0).withSize(128, 72).withSubStream(64, 64);
        rtsp = Simulator.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), List.of(card, card, card));
    }

    @AfterEach
    void stop() {
        onvif.close();
        rtsp.close();
    }

    private SimulatedDevice camera(String name, String password) throws IOException {
        return onvif.add(
                DeviceSpec.camera(rtsp.cameras().get(0)).withName(name).withLogin(Login.TOKEN, "admin", password));
    }

    /** With no answers, there is no terminal. */
    private boolean discover(String... answers) throws IOException {
        Iterator<String> typed = List.of(answers).iterator();
        Terminal installer = new Terminal() {
            @Override
            public String ask(String question) {
                questions.add(question);
                return typed.next();
            }

            @Override
            public String askSecret(String question) {
                return typed.next();
            }
        };
        Optional<Terminal> terminal = Optional.of(installer).filter(present -> answers.length > 0);
        List<HostPort> hosts = onvif.devices().stream()
                .map(device -> new HostPort(
                        "127.0.0.1", OptionalInt.of(device.address().getPort())))
                .toList();
        return new Discovery(
                        new DeviceLogins(null, environment, terminal),
                        terminal,
                        new Discovery.Output(file, false, new PrintWriter(out, true), new PrintWriter(err, true)))
                .run(new DeviceSearch.Places(List.of(), hosts, Duration.ofSeconds(1)));
    }

    private List<CameraConfig> written() throws ConfigException, IOException {
        WallSchema.assertValid(Files.readString(file));
        return new ConfigLoader(environment).load(file).cameras();
    }

    private void giveLogin(String password) {
        environment.putAll(Map.of("CAMERA_USERNAME", "admin", "CAMERA_PASSWORD", password));
    }

    @Test
    void run_withALogin_writesACameraForEachChannelAndNoPassword() throws Exception {
        onvif.add(DeviceSpec.recorder(rtsp.cameras()).withLogin(Login.DIGEST, "admin", "hunter2"));
        giveLogin("hunter2");

        assertThat(discover()).isTrue();

        assertThat(out.toString())
                .containsPattern("camwall +SIM-NVR3 +Recorder +127.0.0.1:\\d+ +3 channels: 3 x 128x72 \\+ 64x64");
        assertThat(written()).extracting(CameraConfig::name).containsExactly("Recorder 1", "Recorder 2", "Recorder 3");
        CameraConfig last = written().get(2);
        assertThat(last.url().reveal()).isEqualTo(rtsp.cameras().get(2).url());
        assertThat(last.subUrl().reveal()).isEqualTo(rtsp.cameras().get(2).subUrl());
        assertThat(last.onvif().url().source()).isEqualTo("source_3");
        assertThat(last.login().password().reveal()).isEqualTo("hunter2");
        assertThat(Files.readString(file) + out + err).doesNotContain("hunter2");
    }

    @Test
    void run_onARecorderWithProfileG_givesEachChannelItsArchive() throws Exception {
        onvif.add(DeviceSpec.recorder(rtsp.cameras()).withPast(Duration.ofHours(1)));

        assertThat(discover()).isTrue();

        assertThat(written())
                .extracting(camera -> camera.archive().kind().id())
                .containsExactly("onvif", "onvif", "onvif");
    }

    @Test
    void run_withALoginForOneDevice_sendsEachOnlyItsOwn() throws Exception {
        SimulatedDevice usual = camera("Hall", "one");
        SimulatedDevice other = camera("Gate", "two");
        giveLogin("one");
        environment.put("CAMERA_PASSWORD_127_0_0_1_" + other.address().getPort(), "two");

        assertThat(discover()).isTrue();

        assertThat(written())
                .extracting(camera ->
                        camera.name() + " " + camera.login().password().reveal())
                .containsExactlyInAnyOrder("Hall one", "Gate two");
        assertThat(usual.refusedLogins() + other.refusedLogins()).isZero();
    }

    @Test
    void run_whereOneDeviceRefuses_triesItOnceAndSaysThatItIsLeftOut() throws Exception {
        camera("Hall", "one");
        SimulatedDevice refusing = camera("Gate", "two");
        giveLogin("one");

        assertThat(discover()).isTrue();

        assertThat(written()).extracting(CameraConfig::name).containsExactly("Hall");
        assertThat(refusing.refusedLogins()).isEqualTo(1);
        assertThat(List.of(err.toString(), Files.readString(file)))
                .allSatisfy(text ->
                        assertThat(text).contains(refusing.address().getPort() + " is left out: wrong password"));
    }

    @Test
    void run_withNoLoginAndNoTerminal_listsButGuessesNothing() throws Exception {
        SimulatedDevice device = camera("Hall", "admin");

        assertThat(discover()).isTrue();

        assertThat(out.toString()).contains("password needed");
        assertThat(device.refusedLogins()).isZero();
        assertThat(file).doesNotExist();
    }

    @Test
    void run_onATerminal_asksAgainAfterATypoAndSpreadsALoginOnlyWhenTold() throws Exception {
        List<SimulatedDevice> devices = List.of(camera("Same", "one"), camera("Same", "one"), camera("Same", "one"));

        assertThat(discover("admin", "onr", "admin", "one", "y")).isTrue();

        assertThat(questions.get(1)).contains("refused the login");
        assertThat(devices.stream().mapToInt(SimulatedDevice::refusedLogins).sum())
                .isEqualTo(1);
        assertThat(err.toString()).containsOnlyOnce("export CAMERA_PASSWORD=");
        environment.put("CAMERA_PASSWORD", "one");
        assertThat(written()).extracting(CameraConfig::name).hasSize(3).doesNotHaveDuplicates();
    }

    @Test
    void keep_ofThreePasswords_givesEachItsOwnVariable() {
        DeviceLogins accounts = new DeviceLogins(null, Map.of(), Optional.empty());
        Endpoint device = new Endpoint(false, "cam.example", 80, "/");

        assertThat(Stream.of("a", "b", "c", "b").map(password -> accounts.keep(new Credentials("u", password), device)))
                .extracting(DeviceAccount::variable)
                .containsExactly(
                        "CAMERA_PASSWORD",
                        "CAMERA_PASSWORD_CAM_EXAMPLE",
                        "CAMERA_PASSWORD_CAM_EXAMPLE_80",
                        "CAMERA_PASSWORD_CAM_EXAMPLE");
    }

    @Test
    void run_whereTheFileExists_overwritesItOnlyWhenTold() throws Exception {
        camera("Hall", "one");
        giveLogin("one");
        Files.writeString(file, "mine");

        assertThat(discover()).isFalse();
        assertThat(discover("")).isFalse();
        assertThat(file).hasContent("mine");
        assertThat(discover("y")).isTrue();
        assertThat(written()).hasSize(1);
    }

    @Test
    void run_withADeviceWhoseTextsAreOdd_keepsThemAsText() throws Exception {
        onvif.add(DeviceSpec.camera(rtsp.cameras().get(0))
                .withName("Tür: ${HOME} #1 {n}")
                .withModel("a\ncameras: []", "\u009b2J%s"));

        assertThat(discover()).isTrue();

        assertThat(written()).extracting(CameraConfig::name).containsExactly("Tür: ${HOME} #1 (n)");
        assertThat(out.toString().lines()).hasSize(2);
        assertThat(out.toString() + err).doesNotContain("\u009b");
    }

    @Test
    void run_whereNothingAnswers_saysWhyAndShowsAFileThatLoads() throws Exception {
        camera("Hall", "one").powerOff();

        assertThat(discover()).isFalse();

        assertThat(err.toString()).contains("switched off", "separate ONVIF user");
        Files.writeString(file, err.toString().substring(err.toString().indexOf("  cameras:")));
        giveLogin("one");
        assertThat(written()).hasSize(16);
    }

    @ParameterizedTest
    @CsvSource({
        "/live?channel=1&subtype=0, true, rtsp",
        "/101?transportmode=unicast&profile=Profile_1, true, rtsp",
        "/live?channel=1&subtype=0&unicast=true&proto=Onvif, true, rtsp",
        "/live?u=admin&p=x, true, onvif",
        "/live?channel=1, false, onvif",
        "/user=admin_password=tlJwpbo6_channel=1, true, onvif",
        "/hunter2/live, true, onvif",
        "/x@other.example/live, true, onvif"
    })
    void draft_ofAnAddressThatIsSecretOrPassing_leavesItToConnectTime(String path, boolean lasting, String scheme) {
        Inventory.Video video = new Inventory.Video(
                new Profile("p", "", "", "", "", 0, 0, false, "", new SourceView("", "", ""), false),
                new StreamAddress("rtsp://cam.example:554" + path, 554, lasting));
        Scopes none = new Scopes(List.of());
        Finding device = new Finding(
                new ProbeMatch(new Endpoint(false, "cam.example", 80, Endpoint.USUAL_PATH), none),
                new DeviceAccount(new Credentials("admin", "hunter2"), "CAMERA_PASSWORD"),
                new Inventory(
                        "",
                        "",
                        none,
                        List.of(new Inventory.Camera(1, video, Optional.empty(), false, false)),
                        List.of()),
                null);

        assertThat(SiteDraft.of(List.of(device), List.of())
                        .cameras()
                        .get(0)
                        .url()
                        .written())
                .isEqualTo(scheme.equals("rtsp") ? "rtsp://cam.example:554" + path : "onvif://cam.example");
    }
}
