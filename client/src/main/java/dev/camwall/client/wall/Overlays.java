package dev.camwall.client.wall;

import dev.camwall.client.camera.Roster;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.decode.CameraCounters;
import dev.camwall.client.camera.decode.Drop;
import dev.camwall.client.command.Command.SetReadout.Readout;
import dev.camwall.client.ui.Controls;
import dev.camwall.client.ui.Statistics;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.view.Pane;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.screen.SceneOutput;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The panels over one screen's tiles that only inform: marks, statistics and notices. Wall thread. */
final class Overlays {
    private static final Logger LOG = LoggerFactory.getLogger(Overlays.class);

    private final SceneOutput screen;
    private final Roster roster;
    private final Notices notices;
    private boolean clockInFile;
    private final Set<Readout> readouts = EnumSet.noneOf(Readout.class);
    private final Statistics statistics = new Statistics();
    private String drawingProblem = "";

    Overlays(SceneOutput screen, Roster roster, Notices notices) {
        this.screen = screen;
        this.roster = roster;
        this.notices = notices;
    }

    /** The operator's choice stands until the file's changes. */
    void configureClock(boolean shown) {
        if (shown != clockInFile) {
            clockInFile = shown;
            set(Readout.CLOCK, shown);
        }
    }

    void set(Readout readout, boolean on) {
        if (on) {
            readouts.add(readout);
        } else {
            readouts.remove(readout);
        }
    }

    Set<Readout> readouts() {
        return Set.copyOf(readouts);
    }

    List<Panel> draw(ScreenState state) {
        List<Panel> panels = new ArrayList<>(Controls.marks(state));
        panels.addAll(statisticsOf(state));
        panels.addAll(notices.draw(state));
        return panels;
    }

    /** The wall's troubles, and this screen's if it cannot draw. */
    List<String> withOwnTrouble(List<String> troubles) {
        return Stream.concat(troubles.stream(), Stream.of(drawingProblem()))
                .filter(line -> !line.isEmpty())
                .toList();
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
    private List<Panel> statisticsOf(ScreenState state) {
        return !readouts.contains(Readout.STATISTICS)
                ? List.of()
                : state.tiles().stream()
                        .filter(tile -> !tile.is(Pane.Trait.REPLAYING))
                        .flatMap(tile -> Stream.ofNullable(tile.camera())
                                .map(roster::camera)
                                .filter(camera -> !camera.status().state().isDown())
                                .map(camera -> statistics.draw(tile, figuresOf(camera), state)))
                        .toList();
    }

    private static Statistics.Figures figuresOf(RunningCamera camera) {
        CameraCounters counters = camera.counters();
        long dropped = Stream.of(Drop.OVERLOAD, Drop.DAMAGED, Drop.NO_KEY_FRAME)
                .mapToLong(counters::dropped)
                .sum();
        return new Statistics.Figures(camera.status(), camera.bytesPerSecond(), dropped, counters.packetsLost.get());
    }
}
