package dev.camwall.client.compat;

import static java.time.DayOfWeek.MONDAY;
import static java.time.DayOfWeek.SATURDAY;
import static java.time.DayOfWeek.SUNDAY;
import static java.time.DayOfWeek.TUESDAY;
import static java.time.DayOfWeek.WEDNESDAY;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Hours;
import dev.camwall.config.model.HttpConfig;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.Layout.Content;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.MqttConfig;
import dev.camwall.config.model.OperatorConfig;
import dev.camwall.config.model.Raw;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.Tour;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.picture.PixelFormat;
import dev.camwall.media.picture.RawLayout;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.GroundFile;
import dev.camwall.media.presentation.ViewAngle;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the frozen version 1 file means, but for its cameras. The types may change, but no value. */
class Version1WallTest {
    @TempDir
    static Path folder;

    private static WallConfig wall;

    @BeforeAll
    static void load() throws Exception {
        wall = new FrozenWalls(folder).named("version-1.yaml");
    }

    @Test
    void layouts_gridAndPreset_placeTheirTiles() {
        Fisheye.View aimed = new Fisheye.View(DewarpKind.VIRTUAL, List.of(new Fisheye.Aim(40.0, 50.0, 60.0)));

        assertThat(wall.layouts())
                .containsExactly(
                        new Layout(
                                "Day",
                                4,
                                2,
                                false,
                                List.of(
                                        new Layout.Tile(new Layout.Place(0, 0, 1, 2), Content.of("Hall", aimed)),
                                        tile(1, 0, Content.cycle(List.of("Shop 09", "Shop 10"), ofSeconds(7))),
                                        tile(2, 0, Content.HOTSPOT),
                                        tile(3, 0, Content.ALARM),
                                        tile(1, 1, Content.of(new SiteMap.View("Upstairs", ViewAngle.TOP))),
                                        tile(2, 1, Content.EMPTY),
                                        tile(3, 1, Content.of("Gate")))),
                        new Layout(
                                "Night",
                                3,
                                3,
                                true,
                                List.of(
                                        new Layout.Tile(new Layout.Place(0, 0, 2, 2), Content.of("Strip", viewOf(8))),
                                        tile(2, 0, Content.of("Halves", viewOf(6))),
                                        tile(2, 1, Content.of("Quarters", viewOf(7))),
                                        tile(0, 2, Content.of("Hall", Fisheye.View.of(DewarpKind.ROUND))),
                                        tile(1, 2, Content.EMPTY),
                                        tile(2, 2, Content.EMPTY))));
    }

    @Test
    void screens_withALayoutOrATour_startWithIt() {
        assertThat(wall.screens())
                .containsExactly(
                        new ScreenConfig("2", "Day", new Tour(List.of("Night", "Day"), ofMinutes(1)), false),
                        new ScreenConfig(
                                "HDMI-1", "Day", new Tour(List.of("Day", "Night", "Day"), ofSeconds(5)), true));
    }

    @Test
    void map_aModelAndAPlan_placeTheirCameras() {
        assertThat(wall.map().floors())
                .containsExactly(
                        new SiteMap.Floor(
                                "Ground",
                                new GroundFile(folder.resolve("site.glb"), 0.01, 50, GroundFile.Up.Z),
                                List.of(new SiteMap.Post("Gate", 12, 4, 3, 90, 25, 60, 15))),
                        new SiteMap.Floor(
                                "Upstairs",
                                new GroundFile(folder.resolve("plan.png"), 1, 40, GroundFile.Up.AUTO),
                                List.of(new SiteMap.Post("Bench", 1, 2, 2.5, 0, 20, 70, 10))));
    }

    @Test
    void deskAndAlarms_withEveryKey_areAsWritten() {
        Hours armed = new Hours(List.of(
                new Hours.Span(Set.of(SATURDAY, SUNDAY, MONDAY), 18 * 60, 7 * 60),
                new Hours.Span(Set.of(WEDNESDAY), 0, 24 * 60)));

        assertThat(wall.operator())
                .isEqualTo(new OperatorConfig(
                        ofMinutes(2),
                        1L << 30,
                        folder.resolve("saved"),
                        true,
                        true,
                        folder.resolve("history.json"),
                        Duration.ofDays(90),
                        null,
                        null));
        assertThat(wall.alarms())
                .isEqualTo(new AlarmConfig(
                        true,
                        false,
                        Duration.ofHours(1),
                        ofSeconds(90),
                        armed,
                        ofSeconds(30),
                        new AlarmConfig.Clip(ofSeconds(5), ofSeconds(15))));
    }

    @Test
    void httpAndMqtt_withEveryKey_areAsWritten() {
        Path pem = folder.resolve("any.pem");
        MqttConfig.Rule rule = new MqttConfig.Rule(
                "door/+/state",
                Map.of("contact", List.of("false"), "after.label", List.of("person", "car")),
                true,
                "Gate",
                "{after.label} seen",
                10,
                "{id}",
                "{at}",
                new Hours(List.of(new Hours.Span(Set.of(TUESDAY), 8 * 60, 9 * 60 + 30))));

        assertThat(wall.http())
                .isEqualTo(new HttpConfig(
                        new ListenAddress("::1", 9000), new Secret("t0ken"), new HttpConfig.Tls(pem, pem), false));
        assertThat(wall.mqtt())
                .isEqualTo(new MqttConfig(
                        "broker.example",
                        8883,
                        true,
                        new Login("wall", new Secret("from a file")),
                        pem,
                        null,
                        "lobby",
                        List.of("north", "south"),
                        "site",
                        false,
                        List.of(rule)));
    }

    @Test
    void alternatives_withLittleElse_areAsWrittenAndGetTheDefaults() throws Exception {
        WallConfig other = new FrozenWalls(folder).named("version-1-alternatives.yaml");

        assertThat(other.http()).isEqualTo(new HttpConfig(null, new Secret("from a file"), null, false));
        assertThat(other.cameras().get(0).link().raw())
                .isEqualTo(new Raw(new RawLayout(PixelFormat.YUY2, 320, 240, 0), 25));
        assertThat(other.mqtt())
                .isEqualTo(new MqttConfig(
                        "broker.example",
                        1883,
                        false,
                        new Login("wall", new Secret("typed")),
                        null,
                        null,
                        null,
                        List.of(),
                        "camwall",
                        true,
                        List.of()));
    }

    private static Layout.Tile tile(int column, int row, Content content) {
        return new Layout.Tile(new Layout.Place(column, row, 1, 1), content);
    }

    /** The tiles have these cameras' views through aliases. */
    private static Fisheye.View viewOf(int camera) {
        return wall.cameras().get(camera).framing().fisheye().view();
    }
}
