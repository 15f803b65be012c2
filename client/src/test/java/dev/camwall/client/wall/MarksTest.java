package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.client.PaintedView;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.TileId;
import dev.camwall.client.journal.Event;
import dev.camwall.client.journal.Journal;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.ActivityEdge;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Shape;
import dev.camwall.renderer.scene.Tile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the operator sees and can do when the real detectors find something. */
class MarksTest {
    @RegisterExtension
    final LoopRig rig = new LoopRig();

    @BeforeEach
    void open() {
        rig.cameras.show("Yard", PaintedView.YARD);
        rig.cameras.show("Dock", PaintedView.YARD);
        rig.open("""
                cameras:
                  - {name: Yard, url: "rtsp://yard.example/"}
                  - {name: Dock, url: "rtsp://dock.example/"}
                layouts: [{name: Day, grid: 2x1, tiles: [Yard, Dock]}]
                """);
        rig.pass(20_000);
    }

    private Caption caption(String camera) {
        return rig.tiles(Tile.Layer.WALL).stream()
                .map(Tile::caption)
                .filter(caption -> caption.name().equals(camera))
                .findFirst()
                .orElseThrow();
    }

    private List<Rect> boxes() {
        return rig.shapes()
                .filter(shape -> shape instanceof Shape.Outline outline && outline.argb() == Theme.ACTIVITY)
                .map(shape -> ((Shape.Outline) shape).area())
                .toList();
    }

    private void press(Input.Key key) {
        rig.on(new Input.Pressed(key, false, false, false));
    }

    @Test
    void activity_marksItsLiveTileInsideTheSelection_showsWhereOnRequest_andFades() {
        rig.cameras.show("Yard", PaintedView.YARD_WITH_WALKER);
        rig.pass(1500);
        assertThat(caption("Yard").edge()).isEqualTo(new ActivityEdge(1, 0));
        assertThat(caption("Dock").edge()).isEqualTo(ActivityEdge.NONE);
        assertThat(boxes()).isEmpty();

        press(Input.Key.F12);
        rig.send(new Command.Select(new TileId(1, 0)));
        assertThat(caption("Yard").edge()).isEqualTo(new ActivityEdge(1, 3));
        assertThat(boxes())
                .as("in the right half of the left tile")
                .isNotEmpty()
                .allMatch(box -> box.x() > 380 && box.right() < 800 && box.height() < 200);

        rig.send(new Command.Replay(new TileId(1, 0), true));
        rig.pass(500);
        assertThat(rig.scene().tiles()).allMatch(tile -> tile.caption().edge().equals(ActivityEdge.NONE));
        assertThat(boxes()).isEmpty();
        press(Input.Key.ESCAPE);

        rig.pass(1000);
        rig.cameras.show("Yard", PaintedView.YARD);
        List<Double> strengths = new ArrayList<>();
        for (int round = 0; round < 100; round++) {
            strengths.add(caption("Yard").edge().strength());
            rig.pass(100);
        }
        assertThat(strengths).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(strengths.stream().distinct()).containsExactly(1.0, 0.75, 0.5, 0.25, 0.0);
    }

    @Test
    void tampering_isNamedAndCounted_showsItsPictures_andEndsWhenAccepted() {
        awaitThat(() -> rig.journal.references().stream().allMatch(each -> each.picture() != null));
        rig.cameras.show("Dock", PaintedView.COVERED);
        rig.pass(15_000);
        assertThat(caption("Dock").headline()).isEqualTo("CAMERA COVERED");
        assertThat(rig.scene().alert()).isEqualTo("1 camera tampered");
        awaitThat(() ->
                rig.journal.picture(row().id(), Journal.Moment.AFTER).join().isPresent());

        press(Input.Key.TAB);
        rig.step();
        assertThat(rig.shapes()).filteredOn(Shape.Image.class::isInstance).hasSize(2);
        rig.type("a");
        rig.pass(100);
        assertThat(row().outcome()).isEqualTo(Event.Outcome.ACCEPTED);
        assertThat(caption("Dock").tone()).isEqualTo(Caption.Tone.LIVE);
        assertThat(rig.scene().alert()).isEmpty();

        rig.type("hcovered");
        press(Input.Key.ENTER);
        rig.step();
        assertThat(rig.shapes()).filteredOn(Shape.Image.class::isInstance).hasSize(2);
        assertThat(rig.words()).noneMatch(words -> words.startsWith("Accept the"));
        rig.click("Play the video");
        rig.pass(100);
        assertThat(rig.snapshot().screen(1).past()).isNotNull();
    }

    private Event row() {
        return rig.rows().stream()
                .filter(row -> row.kind() == Event.Kind.TAMPER)
                .findFirst()
                .orElseThrow();
    }

    /** Pictures are encoded on a thread of their own. */
    private void awaitThat(BooleanSupplier done) {
        await().pollInSameThread().pollInterval(Duration.ofMillis(2)).until(() -> {
            rig.pass(100);
            return done.getAsBoolean();
        });
    }
}
