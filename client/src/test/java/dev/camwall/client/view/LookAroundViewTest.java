package dev.camwall.client.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.Walls;
import dev.camwall.client.command.MapView;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.renderer.geometry.Size;
import java.util.List;
import org.junit.jupiter.api.Test;

class LookAroundViewTest {
    private static final Size SIZE = new Size(800, 600);
    private static final String FLOORS = "[{name: Ground, file: g.png}, {name: Roof, file: r.png}]";

    private static WallConfig wall(String floors, String tiles) {
        return Walls.load("""
            cameras:
              - {name: Hall, url: "rtsp://hall.example/", fisheye: {mount: ceiling}}
              - {name: Yard, url: "rtsp://yard.example/"}
            map: {floors: %s}
            layouts: [{name: Day, grid: 2x2, tiles: [%s]}]
            """.formatted(floors, tiles));
    }

    private static View viewOf(WallConfig wall) {
        return new View(wall, wall.screens().get(0), 0);
    }

    private static MapView mapOf(View view) {
        return view.panes(SIZE).get(0).map();
    }

    @Test
    void callUp_fromAnEnlargedMap_showsTheCameraInTheHotspotAndSelectsIt() {
        View view = viewOf(wall(FLOORS, "{role: map}, {role: hotspot}, Hall"));
        view.enlarge(0, true);
        assertThat(view.panes(SIZE).get(0).bounds().size()).isEqualTo(SIZE);

        view.callUp("Yard");

        assertThat(view.snapshot().tiles()).containsExactly("", "Yard", "Hall", "");
        assertThat(view.panes(SIZE).get(1).is(Pane.Trait.SELECTED)).isTrue();
        assertThat(view.panes(SIZE)).allMatch(Pane::isShown);
    }

    @Test
    void callUp_withNoHotspot_fillsTheScreenUntilBack() {
        View view = viewOf(wall(FLOORS, "{role: map}, Hall"));

        view.callUp("Yard");
        assertThat(view.snapshot().enlargedCamera()).isEqualTo("Yard");

        view.back();
        assertThat(view.snapshot().tiles()).containsExactly("", "Hall", "", "");
        assertThat(view.snapshot().enlargedCamera()).isNull();
    }

    @Test
    void map_filledSwappedOrEmptied_staysAMap() {
        View view = viewOf(wall(FLOORS, "{role: map}, Hall"));

        List<Runnable> changes = List.of(
                () -> view.edits().fill(0, "Yard"),
                () -> view.edits().swap(1, 0),
                () -> view.edits().empty(0));
        assertThat(changes).allSatisfy(change -> assertThatThrownBy(change::run).isInstanceOf(Refusal.class));

        assertThat(mapOf(view).floor()).isEqualTo("Ground");
        assertThat(view.snapshot().tiles()).containsExactly("", "Hall", "", "");
        assertThat(view.snapshot().saved().edits()).isEmpty();
    }

    @Test
    void reload_keepsTheChosenFloor_unlessItHasGone() {
        WallConfig wall = wall(FLOORS, "{role: map}");
        View view = viewOf(wall);
        view.edits().setMap(0, mapOf(view).on("Roof", SiteMap.NONE).editing(true));

        view.configure(wall, wall.screens().get(0));
        view.back();
        assertThat(mapOf(view).floor()).isEqualTo("Roof");
        assertThat(mapOf(view).editing()).isFalse();

        view.configure(
                wall("[{name: Ground, file: g.png}]", "{role: map}"),
                wall.screens().get(0));
        assertThat(mapOf(view).floor()).isEqualTo("Ground");
    }

    @Test
    void swap_ofTwoViewsOfOneFisheye_outlastsARestart() {
        WallConfig wall = wall(FLOORS, "{camera: Hall, view: quad}, {camera: Hall, view: panorama}");
        View before = viewOf(wall);
        before.edits().swap(0, 1);

        View after = viewOf(wall);
        after.recall(before.snapshot().saved());

        assertThat(after.panes(SIZE).subList(0, 2))
                .extracting(pane -> pane.view().kind())
                .containsExactly(DewarpKind.PANORAMA, DewarpKind.QUAD);
    }
}
