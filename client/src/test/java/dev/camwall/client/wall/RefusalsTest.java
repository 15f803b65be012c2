package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.MapView;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.TileId;
import dev.camwall.client.view.ViewSnapshot;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.map.Viewpoint;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What names something that has gone, or cannot be done, is refused with a reason. */
class RefusalsTest {
    private static final String FILE = """
            cameras: [{name: Gate, url: "rtsp://gate.example/"}, {name: Hall, url: "rtsp://hall.example/"}]
            map: {floors: [{name: Ground, file: g.png}, {name: Roof, file: r.png}]}
            layouts: [{name: A, grid: 2x2, tiles: [{role: map}, {role: alarm}, Gate]}]
            alarms: {chime: false}
            """;
    private static final Input ENTER = new Input.Pressed(Input.Key.ENTER, false, false, false);

    @RegisterExtension
    final LoopRig rig = new LoopRig().open(FILE);

    static Stream<Arguments> impossible() {
        return Stream.of(
                Arguments.of(new Command.Fill(1, 2, "Hall"), "an alarm tile or a map stays what it is"),
                Arguments.of(new Command.Fill(1, 1, null), "an alarm tile or a map stays what it is"),
                Arguments.of(new Command.Fill(1, 5, "Hall"), "the tiles are numbered from 1 to 4"),
                Arguments.of(new Command.Fill(2, 3, "Hall"), "the screens are numbered from 1 to 1"),
                Arguments.of(Command.Show.layout(1, "B"), "no layout has that name"),
                Arguments.of(new Command.Tour(1, Command.Tour.Step.START), "this screen has no tour"),
                Arguments.of(new Command.Acknowledge("Gone"), "no camera has that name"),
                Arguments.of(new Command.Move("Gate", 1, 0, 0), "this camera cannot be steered"),
                Arguments.of(new Command.Enlarge(new TileId(1, 3), true), "an empty tile cannot be enlarged"),
                Arguments.of(new Command.Clip("Hall", new TileId(1, 2)), "that tile has another camera now"),
                Arguments.of(
                        new Command.SetMap(new TileId(1, 0), new MapView("Cellar", Viewpoint.of(ViewAngle.TOP), false)),
                        "no floor has that name"));
    }

    @ParameterizedTest
    @MethodSource("impossible")
    void command_thatCannotBeDone_isRefusedAndChangesNothing(Command command, String reason) {
        ViewSnapshot before = rig.view();

        assertThatThrownBy(() -> rig.send(command)).isInstanceOf(Refusal.class).hasMessage(reason);
        assertThat(rig.view()).isEqualTo(before);
    }

    @Test
    void operator_whoseCommandIsRefused_readsWhy() {
        rig.on(
                new Input.Moved(400, 600),
                new Input.Clicked(false, true),
                new Input.Moved(1200, 200),
                new Input.Clicked(false, false));

        assertThat(rig.words()).contains("An alarm tile or a map stays what it is");
    }

    @Test
    void listOfFloors_whenOneIsRenamed_closesSoThatTheOldNameCannotBeChosen() {
        Input down = new Input.Pressed(Input.Key.DOWN, false, false, false);
        rig.on(
                new Input.Moved(400, 200),
                new Input.Clicked(true, true),
                new Input.Clicked(true, false),
                down,
                down,
                down,
                ENTER,
                down);
        assertThat(rig.words()).contains("Type part of a floor's name");

        rig.reload(FILE.replace("Roof", "Attic"));
        rig.on(ENTER);
        rig.pass(1000);

        assertThat(rig.words()).doesNotContain("Type part of a floor's name", "Roof");
        assertThat(rig.scene().maps()).hasSize(1);
    }

    @Test
    void keys_meantForAListThatHasHadToClose_neverReachTheWall() {
        rig.send(new Command.Raise("Hall", "Panic", 100, null, null, null));
        rig.pass(2000);
        rig.type("m");
        rig.reload(FILE.replace("cameras: [", "cameras: [{name: New, url: 'rtsp://new.example/'}, "));
        for (int i = 0; i < 4; i++) {
            rig.pass(1500);
            rig.type("k");
        }
        assertThat(rig.words()).anyMatch(words -> words.startsWith("The list has closed"));
        assertThat(rig.snapshot().alarms().open()).hasSize(1);

        rig.pass(2100);
        rig.type("k");
        assertThat(rig.snapshot().alarms().open()).isEmpty();
    }

    @Test
    void menu_ofATileThatGetsAnotherCamera_closes() {
        rig.on(new Input.Moved(400, 600), new Input.Clicked(true, true), new Input.Clicked(true, false));
        rig.reload(FILE + "clock: true");
        assertThat(rig.words()).contains("Save a clip");

        rig.send(new Command.Fill(1, 3, "Hall"));
        rig.pass(300);

        assertThat(rig.words()).doesNotContain("Save a clip");
    }
}
