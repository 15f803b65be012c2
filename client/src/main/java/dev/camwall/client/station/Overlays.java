package dev.camwall.client.station;

import dev.camwall.client.camera.Roster;
import dev.camwall.client.ui.Controls;
import dev.camwall.client.ui.Statistics;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.screen.Screen;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The panels over one screen's tiles that only inform: marks, statistics, the clock and notices. Wall thread. */
final class Overlays {
    private static final Logger LOG = LoggerFactory.getLogger(Overlays.class);
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("uuuu-MM-dd  HH:mm:ss", Locale.ROOT);

    private final Screen screen;
    private final Roster roster;
    private final Notices notices;
    private boolean clockInFile;
    private boolean clockShown;
    private String drawingProblem = "";
    private @Nullable Statistics statistics;

    Overlays(Screen screen, Roster roster, Notices notices) {
        this.screen = screen;
        this.roster = roster;
        this.notices = notices;
    }

    /** The operator's choice stands until the file's changes. */
    void configureClock(boolean shown) {
        if (shown != clockInFile) {
            clockInFile = shown;
            clockShown = shown;
        }
    }

    void toggleClock() {
        clockShown = !clockShown;
    }

    void toggleStatistics() {
        statistics = statistics == null ? new Statistics() : null;
    }

    /** The problem is the wall's, or empty. */
    List<Panel> draw(ScreenState screenState, String problem) {
        List<Panel> panels = new ArrayList<>(Controls.marks(screenState));
        panels.addAll(statisticsOf(screenState));
        panels.addAll(notices.draw(
                screenState,
                clockShown ? CLOCK.format(screenState.now()) : "",
                problem.isEmpty() ? drawingProblem() : problem));
        return panels;
    }

    private String drawingProblem() {
        String now = screen.problem();
        if (!now.isEmpty() && !now.equals(drawingProblem)) {
            LOG.error("{}", now);
        }
        drawingProblem = now;
        return now;
    }

    /** Nothing covers the band that says why a camera is down. */
    private List<Panel> statisticsOf(ScreenState screenState) {
        Statistics figures = statistics;
        return figures == null
                ? List.of()
                : screenState.tiles().stream()
                        .filter(tile -> !tile.pane().is(Pane.Trait.REPLAYING))
                        .flatMap(tile -> Stream.ofNullable(tile.pane().camera())
                                .map(roster::camera)
                                .filter(camera -> !camera.status().state().isDown())
                                .map(camera -> figures.draw(tile, camera, screenState)))
                        .toList();
    }
}
