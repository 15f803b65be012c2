package dev.camwall.client.e2e;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.simulator.server.Fault;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class WindowIT {
    private static final String SIZE = "480x270";

    @RegisterExtension
    final Rig rig = new Rig();

    private Cards cards;
    private Desktop desktop;

    @BeforeEach
    void startDesktop() throws IOException {
        cards = Cards.start(rig, 2);
        desktop = Desktop.withOpenbox(rig);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shader", "software"})
    void resize_oneCameraStalled_laysOutBothAgain(String renderer) throws Exception {
        open("--renderer", renderer);
        cards.get(0).inject(Fault.STALL);

        desktop.run("xdotool", "windowmove", desktop.wallWindowId(), "20", "40");
        desktop.run("xdotool", "windowsize", desktop.wallWindowId(), "901", "181");
        awaitCardsAt("901x181");
        desktop.run("xdotool", "windowsize", desktop.wallWindowId(), "400", "420");
        awaitCardsAt("400x420");
    }

    /** The window changes again while the wall is still drawing for the size before. */
    @Test
    void resize_draggedBackAndForth_keepsPlaying() throws Exception {
        open("--renderer", "software");
        String window = desktop.wallWindowId();
        desktop.run("xdotool", "windowmove", window, "20", "40");
        List<String> drag = new ArrayList<>(List.of("xdotool"));
        for (int step = 0; step < 100; step++) {
            drag.addAll(List.of("windowsize", window, "960", "540", "sleep", "0.00" + step % 10));
            drag.addAll(List.of("windowsize", window, "480", "270", "sleep", "0.01"));
        }
        drag.addAll(List.of("windowsize", window, "600", "300"));

        desktop.run(drag.toArray(String[]::new));

        awaitCardsAt("600x300");
    }

    @Test
    void f11_pressedTwice_fillsTheScreenAndGoesBack() throws Exception {
        open();

        pressF11();
        awaitCardsAt(Desktop.SIZE);
        pressF11();
        awaitCardsAt(SIZE);
    }

    @Test
    void run_fullscreen_fillsTheScreenUntilF11() throws Exception {
        Camwall.run(rig, desktop.environment(), cards.file(), "--size", SIZE, "--fullscreen");
        awaitCardsAt(Desktop.SIZE);

        pressF11();
        awaitCardsAt(SIZE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shader", "software"})
    void uncover_camerasStalled_repaintsEverything(String renderer) throws Exception {
        open("--renderer", renderer);
        cards.cameras().forEach(camera -> camera.inject(Fault.STALL));
        Child whiteWindow = rig.start(desktop.environment(), List.of("xev", "-geometry", Desktop.SIZE + "+0+0"));
        eventually(() -> desktop.wall().assertColour(0xFFFFFF));

        whiteWindow.close();

        awaitCardsAt(SIZE);
    }

    @Test
    void run_twiceTheDpi_drawsLabelsAboutTwiceAsLarge() throws Exception {
        double ordinary = labelShareAt(96);

        assertThat(labelShareAt(192) / ordinary)
                .as("ratio of the labels' areas")
                .isBetween(3.0, 5.0);
    }

    @Test
    void close_byTheWindowManager_sendsTeardownAndExitsZero() throws Exception {
        Camwall wall = open();

        desktop.run("wmctrl", "-i", "-c", desktop.wallWindowId());

        assertOrderlyEnd(wall);
    }

    @Test
    void close_bySigterm_sendsTeardownAndExitsZero() throws Exception {
        Camwall wall = open();

        wall.process().terminate();

        assertOrderlyEnd(wall);
    }

    private Camwall open(String... flags) throws IOException {
        String[] sized =
                Stream.concat(Stream.of("--size", SIZE), Stream.of(flags)).toArray(String[]::new);
        Camwall wall = Camwall.run(rig, desktop.environment(), cards.file(), sized);
        awaitCardsAt(SIZE);
        return wall;
    }

    private void awaitCardsAt(String size) {
        eventually(() -> {
            Pixels window = desktop.wall();
            assertThat(window.size()).isEqualTo(size);
            cards.assertShownOn(window);
        });
    }

    private void pressF11() throws IOException {
        desktop.run("xdotool", "windowactivate", "--sync", desktop.wallWindowId());
        desktop.run("xdotool", "key", "F11");
    }

    /** How much of the picture's lower half the label covers. */
    private double labelShareAt(int dpi) throws IOException {
        desktop.setDpi(dpi);
        Camwall wall = Camwall.run(
                rig,
                desktop.environment(),
                new WallFile().camera(cards.get(0), "activity: false"),
                "--size",
                "384x216");
        eventually(() -> desktop.wall().middle().assertColour(Cards.colour(0)));
        double share = 1 - desktop.wall().part(0, 0.5, 1, 1).shareOf(Cards.colour(0));
        wall.process().close();
        return share;
    }

    private void assertOrderlyEnd(Camwall wall) throws IOException {
        assertThat(wall.process().exitStatus()).isZero();
        eventually(() -> assertThat(cards.cameras()).allSatisfy(camera -> {
            assertThat(camera.teardowns()).isPositive();
            assertThat(camera.viewers()).isZero();
        }));
        assertThat(wall.process().err()).doesNotContain("ERROR", "Exception");
    }
}
