package dev.camwall.client.ui;

import static dev.camwall.client.camera.ptz.FakeMotors.STOP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.camwall.client.camera.ptz.FakeMotors;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.TileId;
import dev.camwall.client.view.View;
import dev.camwall.client.wall.LoopRig;
import dev.camwall.media.control.PanTiltZoom;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SteeringTest {
    private static final Input RIGHT = key(Input.Key.RIGHT);
    private static final Input RIGHT_REPEATS = new Input.Pressed(Input.Key.RIGHT, false, false, true);
    private static final Input BUTTON_DOWN = new Input.Clicked(false, true);
    private static final Input BUTTON_UP = new Input.Clicked(false, false);

    @RegisterExtension
    final LoopRig screen = new LoopRig().open(LoopRig.YARD_AND_DOCK);

    private final FakeMotors yard = screen.cameras.motorsOf("Yard");

    private static Input key(Input.Key key) {
        return new Input.Pressed(key, false, false, false);
    }

    private static Input typed(char character) {
        return new Input.Typed(character, character, false);
    }

    @Test
    void arrows_heldInTheMode_nudgeThenCruiseAndStopOnRelease() {
        screen.on(typed('p'), RIGHT);
        assertThat(yard.last()).isEqualTo(new Velocity(0.25, 0, 0));
        screen.pass(5000);
        assertThat(yard.orders).doesNotContain(STOP).endsWith(new Velocity(0.5, 0, 0));

        Input fastUp = new Input.Pressed(Input.Key.UP, true, false, false);
        screen.on(fastUp, typed('-'));
        assertThat(yard.last()).isEqualTo(new Velocity(0.5, 1, -0.25));
        screen.on(new Input.Released(RIGHT), new Input.Released(typed('-')));
        assertThat(yard.last()).isEqualTo(new Velocity(0, 1, 0));
        screen.on(new Input.Released(fastUp));
        assertThat(yard.last()).isEqualTo(STOP);
        assertThat(screen.view().selectedCamera()).isEqualTo("Yard");
    }

    @Test
    void keysAndMouse_outsideTheMode_doWhatTheyUsuallyDo() {
        screen.on(typed('p'), typed('p'), RIGHT);
        assertThat(screen.view().selectedCamera()).isEqualTo("Dock");
        screen.on(new Input.Moved(100, 100), BUTTON_DOWN, new Input.Moved(100, 600), BUTTON_UP);
        assertThat(screen.view().tiles()).startsWith("Hall", "Dock", "Yard");
        screen.on(new Input.Scrolled(1), typed('2'));

        assertThat(screen.view().layout()).isEqualTo("Night");
        assertThat(yard.orders).isEmpty();
    }

    static Stream<Named<Consumer<LoopRig>>> interruptions() {
        return Stream.of(
                named("focus lost", screen -> screen.on(Input.Notice.FOCUS_LOST)),
                named("mode ended", screen -> screen.on(typed('p'))),
                named("escape", screen -> screen.on(key(Input.Key.ESCAPE))),
                named("menu", screen -> screen.on(typed('m'), key(Input.Key.ESCAPE))),
                named("replay", screen -> screen.on(typed('r'))),
                named("reset", screen -> screen.on(key(Input.Key.HOME))),
                named("selection", screen -> screen.send(new Command.Select(new TileId(1, 2)))),
                named("another camera in the tile", screen -> screen.send(new Command.Fill(1, 1, "Dock"))),
                named("layout with the same camera", screen -> screen.send(Command.Show.layout(1, "Night"))),
                named("tour", screen -> screen.send(new Command.Tour(1, Command.Tour.Step.START))),
                named("reload", screen -> screen.reload(LoopRig.YARD_AND_DOCK + "clock: true")),
                named("program's stop", screen -> screen.send(new Command.Stop("Yard"))),
                named("stuck thread", screen -> screen.clock.pass(Duration.ofSeconds(3))));
    }

    @ParameterizedTest
    @MethodSource("interruptions")
    void everythingHeld_interrupted_stopsAndStaysStopped(Consumer<LoopRig> interruption) {
        screen.on(typed('p'), RIGHT, new Input.Moved(700, 200), BUTTON_DOWN, new Input.Pushed(0, 1, 0));
        assertThat(yard.last()).isInstanceOf(Velocity.class);
        yard.orders.clear();
        interruption.accept(screen);
        screen.pass(100);
        assertThat(yard.orders).containsOnly(STOP);

        screen.on(RIGHT_REPEATS, new Input.Moved(710, 200), new Input.Pushed(0, 0.9, 0));
        screen.pass(500);
        assertThat(yard.orders).containsOnly(STOP);
        assertThat(screen.cameras.motorsOf("Dock").orders).isEmpty();
    }

    @Test
    void key_repeatsEndWithNoRelease_stops() {
        screen.on(typed('p'), RIGHT);
        for (int i = 0; i < 10; i++) {
            screen.pass(300);
            screen.on(RIGHT_REPEATS);
        }
        assertThat(yard.orders).doesNotContain(STOP);

        screen.pass(1000);
        assertThat(yard.last()).isEqualTo(STOP);
    }

    @Test
    void mouse_heldOnTheTile_goesTowardsThePointerAndFasterFurtherOut() {
        screen.on(typed('p'), new Input.Moved(405, 203), BUTTON_DOWN);
        assertThat(yard.orders).isEmpty();
        screen.on(new Input.Moved(200, 200), new Input.Moved(900, 200), new Input.Moved(600, 0), BUTTON_UP);

        assertThat(yard.orders)
                .containsExactly(new Velocity(-0.3, 0, 0), new Velocity(1, 0, 0), new Velocity(1, 1, 0), STOP);
        assertThat(screen.view().tiles()).startsWith("Yard", "Dock");
    }

    @Test
    void wheel_spun_zoomsForAMomentOnly() {
        screen.on(typed('p'), new Input.Moved(200, 200), new Input.Scrolled(-50));
        screen.pass(500);
        assertThat(yard.last()).isEqualTo(new Velocity(0, 0, -0.7));
        screen.pass(100);
        assertThat(yard.last()).isEqualTo(STOP);
    }

    @Test
    void joystick_onTheSelectedTile_beginsTheModeAndLeavesOutWhatTheCameraLacks() {
        yard.abilities = new PanTiltZoom.Abilities(true, false, yard.abilities.presets());
        screen.send(new Command.Select(new TileId(1, 0)));
        screen.on(
                new Input.Pushed(0.5, 0, 1), Input.Pushed.CENTRED, new Input.StickButton(2), new Input.StickButton(3));

        assertThat(yard.orders).containsExactly(new Velocity(0.5, 0, 0), STOP, FakeMotors.DOCK);
    }

    @Test
    void joystick_leftLeaning_stopsAfterAMinuteAndFreesTheTour() {
        screen.send(new Command.Select(new TileId(1, 0)));
        screen.on(new Input.Pushed(0.5, 0, 0));
        screen.pass(59_000);
        assertThat(yard.orders).doesNotContain(STOP);
        assertThat(screen.view().touring()).isEqualTo(View.Touring.HELD);

        screen.pass(31_000);
        assertThat(yard.last()).isEqualTo(STOP);
        assertThat(screen.view().layout()).isEqualTo("Night");
    }

    @Test
    void presets_byDigitOrFromTheList_areReached() {
        screen.on(typed('v'), typed('d'), key(Input.Key.ENTER), typed('p'), typed('1'), typed('p'));
        screen.pass(2000);

        assertThat(yard.orders).containsExactly(FakeMotors.DOCK, FakeMotors.GATE);
    }

    @Test
    void replayingTile_anyInput_movesNothing() {
        screen.on(typed('r'), typed('p'), typed('v'), key(Input.Key.ENTER), new Input.Pushed(1, 0, 0));
        screen.on(new Input.StickButton(1));

        assertThat(screen.view().steeredCamera()).isNull();
        assertThat(yard.orders).isEmpty();
    }

    @Test
    void programSteers_cameraOnTheScreen_holdsTourAndCycle() {
        for (int second = 0; second < 33; second++) {
            screen.send(new Command.Move("Dock", 1, 0, 0));
            screen.pass(1000);
            assertThat(screen.view().tiles()).containsExactly("Yard", "Dock", "Hall", "Dock");
        }
    }

    @Test
    void alarm_whileSteering_takesTheScreenOnlyAfterwards() {
        screen.reload(LoopRig.YARD_AND_DOCK + "alarms: {enlarge: true, chime: false}");
        screen.on(typed('p'));
        screen.send(new Command.Raise("Hall", "Door", 0, null, null, null));
        assertThat(screen.view().enlargedCamera()).isNull();

        screen.on(typed('p'));

        assertThat(screen.view().enlargedCamera()).isEqualTo("Hall");
    }

    @Test
    void marks_steerableSteeredAndFailing_saySoAndKeepToTheEdges() {
        assertThat(icons()).containsExactly(Icon.STEER, Icon.STEER, Icon.STEER);
        screen.on(typed('p'), RIGHT);
        yard.trouble = new StreamFault(StreamFault.Cause.WRONG_PASSWORD, "");
        screen.pass(100);

        assertThat(icons()).contains(Icon.LEFT, Icon.RIGHT, Icon.UP, Icon.DOWN);
        Rect middle = new Rect(200, 100, 400, 200);
        assertThat(screen.shapes())
                .noneMatch(shape -> shape instanceof Shape.Box box && box.area().overlaps(middle))
                .anyMatch(shape -> shape instanceof Shape.Pill pill
                        && pill.text().words().endsWith("wrong password")
                        && !pill.text().area().overlaps(middle));
    }

    private Stream<Icon> icons() {
        return screen.shapes().filter(Shape.Symbol.class::isInstance).map(shape -> ((Shape.Symbol) shape).icon());
    }
}
