package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.journal.Event;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Shape;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RehearsalTest {
    @RegisterExtension
    final LoopRig rig = new LoopRig().open(LoopRig.YARD_AND_DOCK);

    @Test
    void wall_untilThePointerMoves_rehearsesNothing() {
        rig.headless = false;
        rig.open(LoopRig.YARD_AND_DOCK);
        int searches = rig.journal().searches();

        rig.pass(3000);
        assertThat(rehearsals()).isEmpty();
        assertThat(rig.journal().searches()).isEqualTo(searches);

        rig.on(new Input.Moved(5, 5));
        rig.pass(100);
        Patience.eventually(() -> assertThat(rig.journal().searches()).isGreaterThan(searches));
    }

    private static Stream<Thread> rehearsals() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("camwall-rehearsal"));
    }

    @Test
    void run_onALiveWall_drawsThePanelAndTheStatusLineButChangesNothing() throws InterruptedException {
        rig.journal().put(Event.open(1000, Event.Kind.ALARM, rig.clock.instant(), "Dock", "Van"));
        List<String> shown = rig.words().toList();
        List<Event> rows = List.copyOf(rig.rows());

        List<String> drawn = rig.wall.loop.screens.numbered(1).rehearsal().run().stream()
                .flatMap(panel -> panel.shapes().stream())
                .filter(Shape.Text.class::isInstance)
                .map(shape -> ((Shape.Text) shape).words())
                .toList();
        rig.pass(100);

        assertThat(drawn).contains("Yard", "Van").anyMatch(words -> words.matches(".*\\d\\d:\\d\\d:\\d\\d"));
        assertThat(rig.words()).containsExactlyElementsOf(shown);
        assertThat(rig.rows()).isEqualTo(rows);
    }
}
