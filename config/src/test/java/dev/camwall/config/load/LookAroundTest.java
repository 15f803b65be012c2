package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.config.edit.Entries;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.GroundFile;
import dev.camwall.media.presentation.Lens;
import dev.camwall.media.presentation.ViewAngle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookAroundTest {
    private static final String CAMERAS = """
        cameras:
          - {name: Hall, url: 'rtsp://a.example/', fisheye: {mount: ceiling, fov: 180}}
          - {name: "Bob's $${door}, #1", url: 'rtsp://b.example/'}
          - {name: Side, url: 'rtsp://c.example/', fisheye: {mount: wall, fov: 160}}
        """;
    private static final String DOOR = "Bob's ${door}, #1";
    private static final String MAP = "map: {floors: [{name: 'No', file: plan.PNG}, {name: Roof, file: roof.glb}]}\n";

    @TempDir
    Path folder;

    private WallConfig load(String yaml) throws Exception {
        return new ConfigLoader(Map.of()).load(Files.writeString(folder.resolve("wall.yaml"), yaml));
    }

    private Layout.Content tile(String entry) throws Exception {
        return load(CAMERAS + MAP + "layouts:\n- name: A\n  grid: 1x1\n  tiles:\n  " + entry)
                .layouts()
                .get(0)
                .tiles()
                .get(0)
                .content();
    }

    @Test
    void fisheye_inDefaults_servesEveryCameraThatDoesNotSayFalse() throws Exception {
        List<CameraConfig> cameras = load("""
            defaults:
              fisheye: {mount: Floor, projection: equisolid, center: [0.51, 0.49], radius: 0.6, fov: 190, view: double panorama}
            cameras:
              - {url: 'rtsp://a.example/'}
              - {url: 'rtsp://b.example/', fisheye: false}
            """).cameras();

        assertThat(cameras.get(0).framing().fisheye())
                .isEqualTo(new Fisheye(
                        new Lens(Lens.Mount.FLOOR, Lens.Curve.EQUISOLID, 0.51, 0.49, 0.6, 190),
                        Fisheye.View.of(DewarpKind.DOUBLE_PANORAMA)));
        assertThat(cameras.get(1).framing().fisheye()).isNull();
    }

    @Test
    void view_ofAngles_isAVirtualCamera() throws Exception {
        assertThat(tile("- {camera: Hall, view: {pan: 90, tilt: 45}}").view())
                .isEqualTo(new Fisheye.View(DewarpKind.VIRTUAL, List.of(new Fisheye.Aim(90.0, 45.0, null))));
    }

    @ParameterizedTest
    @CsvSource({"ROUND, 0", "VIRTUAL, 1", "PANORAMA, 0", "PANORAMA, 1", "DOUBLE_PANORAMA, 1", "QUAD, 4"})
    void line_ofAView_readsBackAsThatView(DewarpKind kind, int aims) throws Exception {
        Fisheye.View view = new Fisheye.View(
                kind,
                IntStream.range(0, aims)
                        .mapToObj(i -> new Fisheye.Aim(100.5 * i, 60.0 - i, null))
                        .toList());

        assertThat(tile("- {camera: Hall, view: " + Entries.line(view) + "}"))
                .isEqualTo(Layout.Content.of("Hall", view));
    }

    @ParameterizedTest
    @CsvSource({"wall, VIRTUAL, -91.275, 0, 90", "ceiling, QUAD, 0, 91.275, 90", "wall, PANORAMA, 0, 0, 182.55"})
    void line_ofAViewAtTheLensesRim_isNotRoundedOutOfRange(
            String mount, DewarpKind kind, double pan, double tilt, double fov) throws Exception {
        String view = Entries.line(new Fisheye.View(kind, List.of(new Fisheye.Aim(pan, tilt, fov))));

        Fisheye lens = load("cameras: [{url: 'pattern:bars', fisheye: {mount: %s, fov: 182.55, view: %s}}]"
                        .formatted(mount, view))
                .cameras()
                .get(0)
                .framing()
                .fisheye();

        assertThat(Entries.line(lens.view())).isEqualTo(view);
    }

    @Test
    void mapTile_withAFloorAndAView_orWithNeither_startsThere() throws Exception {
        SiteMap.View view = new SiteMap.View("Roof", ViewAngle.SIDE);

        assertThat(tile("- {role: map, floor: Roof, view: side}").map()).isEqualTo(view);
        assertThat(tile("- {role: map}").map()).isEqualTo(new SiteMap.View("No", ViewAngle.TOP));
    }

    @Test
    void line_ofAPostWithAnAwkwardName_readsBackRounded() throws Exception {
        String line = "- " + Entries.line(new SiteMap.Post(DOOR, 12.504, -1e-7, 2.5, 359.94, 20, 70, 1e4));

        SiteMap map = load(CAMERAS + "map:\n floors:\n - name: A\n   file: a.ply\n   cameras:\n   " + line)
                .map();

        assertThat(map.floors().get(0).posts())
                .containsExactly(new SiteMap.Post(DOOR, 12.5, 0, 2.5, 359.9, 20, 70, 1e4));
    }

    @Test
    void floor_whoseFileIsMissing_loadsWithUsualValues() throws Exception {
        SiteMap.Floor floor = load(CAMERAS + """
                    map:
                      floors:
                        - {name: A, file: a b.obj, scale: 0.01, up: Z, cameras: [{camera: Hall, at: [1, 2]}, {camera: Side, at: [3,4,5]}]}
                    """).map().floors().get(0);

        assertThat(floor.drawing()).isEqualTo(new GroundFile(folder.resolve("a b.obj"), 0.01, 50, GroundFile.Up.Z));
        assertThat(floor.posts())
                .containsExactly(
                        new SiteMap.Post("Hall", 1, 2, 2.5, 0, 0, 360, 6),
                        new SiteMap.Post("Side", 3, 4, 5, 0, 0, 160, 6));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{camera: Hall, view: panarama} | one of round, virtual, panorama, double_panorama, quad",
                "{camera: Hall, view: {tilt: 120}} | tilt: expected a number from 0 to 90",
                "{camera: Side, view: {pan: 90}} | pan: expected a number from -80 to 80",
                "{camera: Hall, view: {zoom: 2}} | unknown key",
                "{camera: Hall, view: {quad: [{}, {}, {}, {}, {}]}} | limit of 4",
                "{camera: Hall, view: {panorama: {pan: 1}, tilt: 3}} | unknown key",
                "{camera: 'Bob''s $${door}, #1', view: quad} | has a 'fisheye' key",
                "{cycle: [Hall, Side], view: quad} | one fisheye 'camera'",
                "{camera: Hall, floor: Roof} | 'role: map'",
                "{role: map, floor: Rof} | did you mean 'Roof'",
                "{role: map, view: panorama} | one of perspective, top, front, side, quad"
            })
    void tile_withAMistake_isRefusedByLine(String entry, String cause) {
        assertThatThrownBy(() -> tile("- " + entry)).hasMessageContainingAll("wall.yaml:10:", cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "layouts: [{name: A, grid: 1x1, tiles: [{role: map}]}] | needs 'map'",
                "map: {floors: []} | from 1 to 32 floors",
                "map: {floors: [{name: A}]} | needs a 'file'",
                "map: {floors: [{name: A, file: plan.pdf}]} | .png, .jpg",
                "map: {floors: [{name: A, file: a.png, scale: 2}]} | a floor plan has 'width'",
                "map: {floors: [{name: A, file: a.glb, width: 2}]} | a 3D model has 'scale'",
                "map: {floors: [{name: A, file: a.png, cameras: [{camera: Hal, at: [1, 2]}]}]} | did you mean 'Hall'",
                "map: {floors: [{name: A, file: a.png, cameras: [{camera: Hall, at: 1}]}]} | [x, y]",
                "map: {floors: [{name: A, file: a.png, cameras: [{camera: Hall, at: [1, 2]}, {camera: Hall, at: [2, 2]}]}]} | on the map already",
                "map: {floors: [{name: A, file: a.png, cameras: [{camera: Hall, at: [12,5, 4]}]}]} | with a point",
                "map: {floors: [{name: A, file: a.png, cameras: [{camera: Hall, at: [12, 4,5]}]}]} | with a point",
                "map: {floors: [{name: A, file: a.png, width: 40 m}]} | no unit",
                "defaults: {fisheye: {radius: '0,45'}} | a point before any decimals",
                "defaults: {fisheye: {fov: 190°}} | no unit",
                "defaults: {fisheye: {mount: roof}} | one of ceiling, wall, floor",
                "defaults: {fisheye: {radius: 540}} | from 0.1 to 2, in fractions",
                "defaults: {fisheye: {center: [960, 540]}} | from 0 to 1, in fractions",
                "defaults: {fisheye: {fov: 360}} | has about 180",
                "map: {floors: [{name: A, file: 'https://plans.example/a.png'}]} | not a URL"
            })
    void setting_thatCannotWork_isRefused(String line, String cause) {
        assertThatThrownBy(() -> load(CAMERAS + line)).hasMessageContainingAll("wall.yaml:5:", cause);
    }
}
