package dev.camwall.client.compat;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Framing;
import dev.camwall.config.model.Link;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.Onvif;
import dev.camwall.config.model.PictureConfig.Effect;
import dev.camwall.config.model.Raw;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.StreamChoice;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.picture.ColorOverride;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Fit;
import dev.camwall.media.presentation.Inscription;
import dev.camwall.media.presentation.Lens;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import dev.camwall.media.stream.TransportMode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the cameras of the frozen version 1 file mean. The types may change, but no value. */
class Version1CamerasTest {
    @TempDir
    static Path folder;

    private static List<CameraConfig> cameras;
    private static CameraConfig gate;

    @BeforeAll
    static void load() throws Exception {
        cameras = new FrozenWalls(folder).named("version-1.yaml").cameras();
        gate = cameras.get(0);
    }

    @Test
    void cameras_all_haveTheirNamesAddressesAndLogins() {
        Login usual = login("viewer", "pa${ss}");

        assertThat(cameras)
                .extracting(
                        CameraConfig::name,
                        camera -> camera.url().reveal(),
                        CameraConfig::login,
                        CameraConfig::staleAfter)
                .containsExactly(
                        tuple("Gate", "rtsps://gate.example/main?a=1", login("007", "from a file"), ofMillis(1500)),
                        tuple("Shop 09", "rtsp://nvr.example/09", login("viewer", "other"), ofSeconds(3)),
                        tuple("Shop 10", "rtsp://nvr.example/10", login("viewer", "other"), ofSeconds(3)),
                        tuple("still.example", "http://still.example/now.jpg", login("user", "p@ss"), ofSeconds(3)),
                        tuple(
                                "Bench",
                                StreamUrl.ofFile(folder.resolve("bench.yuv")).reveal(),
                                null,
                                ofSeconds(3)),
                        tuple("Hall", "rtsp://hall.example/live", usual, ofSeconds(3)),
                        tuple("Strip", "rtsp://hall.example/live", usual, ofSeconds(3)),
                        tuple("Halves", "rtsp://hall.example/live", usual, ofSeconds(3)),
                        tuple("Quarters", "rtsp://hall.example/live", usual, ofSeconds(3)));
    }

    @Test
    void streams_ofEachKind_areFetchedAsWritten() {
        String pin = "00:01:02:03:04:05:06:07:08:09:0A:0B:0C:0D:0E:0F:10:11:12:13:14:15:16:17:18:19:1A:1B:1C:1D:1E:1F";

        assertThat(gate.subUrl().reveal()).isEqualTo("rtsps://gate.example:8322/sub");
        assertThat(cameras.subList(0, 2))
                .extracting(CameraConfig::stream, CameraConfig::warm, CameraConfig::link)
                .containsExactly(
                        tuple(
                                StreamChoice.SUB,
                                true,
                                new Link(TransportMode.HTTP, pin, true, ofMillis(200), ofSeconds(1), null)),
                        tuple(
                                StreamChoice.AUTO,
                                false,
                                new Link(TransportMode.TCP, null, false, Duration.ZERO, ofSeconds(1), null)));
        assertThat(cameras.get(3).link().interval()).isEqualTo(ofSeconds(5));
        assertThat(cameras.get(4).link().raw()).isEqualTo(new Raw(new RawLayout(PixelFormat.P010, 64, 32, 256), 12.5));
    }

    @Test
    void onvif_withALoginOfItsOwn_isAsWritten() {
        assertThat(List.of(gate.onvif(), cameras.get(2).onvif()))
                .extracting(onvif -> onvif.url().url().reveal(), Onvif::login, Onvif::ptz, Onvif::events)
                .containsExactly(
                        tuple(
                                "onvif://gate.example:2020",
                                login("operator", "#4"),
                                false,
                                Set.of(CameraEvent.Kind.MOTION)),
                        tuple(
                                "onvif://nvr.example?channel=10",
                                login("viewer", "from a file"),
                                true,
                                Set.of(CameraEvent.Kind.TAMPER, CameraEvent.Kind.INPUT, CameraEvent.Kind.SIGNAL_LOSS)));
    }

    @Test
    void picture_withEveryKey_isAsWritten() {
        assertThat(gate.framing())
                .isEqualTo(new Framing(4.0 / 3, Fit.COVER, 90, true, new Region(0.25, 0.125, 0.5, 0.75), null));
        assertThat(gate.picture().color())
                .isEqualTo(new ColorOverride(ColorSpace.Matrix.BT2020, true, ColorSpace.Transfer.HLG));
        assertThat(gate.picture().masks())
                .containsExactly(
                        new Mask(List.of(new Point(0, 0), new Point(0.5, 0), new Point(0, 0.25)), false),
                        new Mask(List.of(new Point(1, 1), new Point(0.5, 1), new Point(1, 0.75)), true));
        assertThat(gate.picture().texts())
                .containsExactly(
                        new Inscription("Plain", 0, 0, 0.08, 0x99FFFFFF),
                        new Inscription("Loading bay", 1, 1, 0.1, 0x80FFA500),
                        new Inscription("Here", 0.25, 0.5, 0.08, 0x99102030));
    }

    @Test
    void effects_all_keepTheirOrderAndValues() {
        assertThat(gate.picture().effects().stream().map(Version1CamerasTest::describe))
                .containsExactly(
                        "low_light {amount=[0.6]}",
                        "brightness {amount=[-0.2]}",
                        "contrast {amount=[2.0]}",
                        "gamma {amount=[3.0]}",
                        "grayscale {}",
                        "blur {radius=[4.0]}",
                        "sharpen {amount=[1.0]}",
                        "emboss {amount=[1.5]}",
                        "kernel {bias=[0.5], weights=[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0]}",
                        "sobel {direction=[1.0], gain=[3.0], softness=[0.1], threshold=[0.2]}",
                        "prewitt {direction=[0.0], gain=[4.0], softness=[0.2], threshold=[0.3]}",
                        "canny {high=[0.5], low=[0.25], radius=[2.0]}",
                        "overlay {color=[0.0, 0.0, 1.0], opacity=[0.75]}",
                        "cartoon {levels=[4.0], outline=[0.25]}",
                        "motion {color=[1.0, 1.0, 0.0], threshold=[0.1]}",
                        folder.resolve("own.glsl") + " {level=[0.2]}");
        assertThat(gate.picture().effects().get(15).glsl()).isEqualTo(FrozenWalls.SHADER);
        assertThat(cameras.get(1).picture().effects().stream().map(Version1CamerasTest::describe))
                .containsExactly("grayscale {}", "blur {radius=[5.0]}");
    }

    @Test
    void fisheyes_withEachKindOfView_areAsWritten() {
        assertThat(cameras.subList(3, 9))
                .extracting(camera -> camera.framing().fisheye())
                .containsExactly(
                        null,
                        null,
                        new Fisheye(
                                new Lens(Lens.Mount.WALL, Lens.Curve.EQUISOLID, 0.4, 0.6, 0.45, 190),
                                new Fisheye.View(DewarpKind.VIRTUAL, List.of(new Fisheye.Aim(10.0, 20.0, 30.0)))),
                        usualLens(DewarpKind.PANORAMA, new Fisheye.Aim(1.0, 41.0, 300.0)),
                        usualLens(
                                DewarpKind.DOUBLE_PANORAMA,
                                new Fisheye.Aim(2.0, 42.0, 170.0),
                                new Fisheye.Aim(182.0, null, null)),
                        usualLens(DewarpKind.QUAD, new Fisheye.Aim(3.0, 43.0, 80.0)));
    }

    private static Fisheye usualLens(DewarpKind kind, Fisheye.Aim... aims) {
        return new Fisheye(
                new Lens(Lens.Mount.CEILING, Lens.Curve.EQUIDISTANT, 0.5, 0.5, 0.5, 180),
                new Fisheye.View(kind, List.of(aims)));
    }

    private static String describe(Effect effect) {
        return effect.name() + " " + new TreeMap<>(effect.values());
    }

    private static Login login(String username, String password) {
        return new Login(username, new Secret(password));
    }
}
