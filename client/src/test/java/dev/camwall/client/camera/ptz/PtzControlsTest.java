package dev.camwall.client.camera.ptz;

import static dev.camwall.client.camera.ptz.FakeMotors.CLOSE;
import static dev.camwall.client.camera.ptz.FakeMotors.STOP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Walls;
import dev.camwall.media.control.PanTiltZoom.Abilities;
import dev.camwall.media.control.PanTiltZoom.Preset;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.stream.StreamFault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PtzControlsTest {
    private static final Velocity RIGHT = new Velocity(0.5, 0, 0);
    private static final String MASK = "masks: [[[0, 0], [1, 0], [1, 1]]]";

    private final List<FakeMotors> opened = new ArrayList<>();
    private long now;
    private final List<String> moved = new ArrayList<>();
    private final PtzControls ptz = new PtzControls(
            camera -> {
                if (camera.onvif() == null) {
                    return Optional.empty();
                }
                opened.add(new FakeMotors());
                return Optional.of(opened.get(opened.size() - 1));
            },
            () -> now,
            moved::add);

    private FakeMotors configure(String keys) {
        return configure("yard.example", keys);
    }

    private FakeMotors configure(String host, String keys) {
        ptz.configure(Walls.load("cameras: [{name: Hall, url: 'rtsp://hall.example/'}, {name: Yard, url: 'onvif://"
                        + host + "', " + keys + "}]")
                .cameras());
        return opened.get(opened.size() - 1);
    }

    private Optional<PtzRefusal> move(Velocity velocity, boolean byOperator) {
        return ptz.move("Yard", velocity, byOperator);
    }

    private Optional<PtzRefusal> goTo(String preset) {
        return ptz.goTo("Yard", preset, false);
    }

    private void pass(int millis) {
        now += millis * 1_000_000L;
        ptz.advance();
    }

    @Test
    void orders_thatMoveACamera_areToldForEachEntryThatShowsIt() {
        ptz.configure(Walls.load("cameras: [{name: Hall, url: 'rtsp://hall.example/'},"
                        + " {name: Yard, url: 'onvif://yard.example'}, {name: Twin, url: 'onvif://yard.example'}]")
                .cameras());
        move(Velocity.STILL, false);
        goTo("Nowhere");
        assertThat(moved).isEmpty();

        move(RIGHT, false);
        goTo("Gate");
        assertThat(moved).containsExactly("Yard", "Twin", "Yard", "Twin");
    }

    @Test
    void move_repeatedAndThenNot_stopsASecondAfterTheLast() {
        FakeMotors motors = configure("");
        move(RIGHT, false);
        pass(900);
        move(RIGHT, false);
        pass(900);
        assertThat(motors.orders).containsExactly(RIGHT, RIGHT);
        assertThat(motors.hold).isEqualTo(Duration.ofSeconds(1));

        pass(100);
        pass(100);
        assertThat(motors.orders).containsExactly(RIGHT, RIGHT, STOP);
        assertThat(ptz.inUse()).containsExactly("Yard");
        pass(9000);
        assertThat(ptz.inUse()).isEmpty();
    }

    /** The wall is told to go right fast and up slowly. Turned by 90 degrees, the camera's top is at the right. */
    @ParameterizedTest
    @CsvSource({
        "0, false, 1, 0.5", "90, false, -0.5, 1", "180, false, -1, -0.5", "270, false, 0.5, -1",
        "0, true, -1, 0.5", "90, true, -0.5, -1", "180, true, 1, -0.5", "270, true, 0.5, 1"
    })
    void move_turnedOrMirroredPicture_goesTheWayThatIsSeen(int rotate, boolean mirror, double pan, double tilt) {
        FakeMotors motors = configure("rotate: " + rotate + ", mirror: " + mirror);
        move(new Velocity(1, 0.5, 0.25), true);

        assertThat(motors.orders).containsExactly(new Velocity(pan, tilt, 0.25));
        assertThat(ptz.status("Yard").velocity()).isEqualTo(new Velocity(1, 0.5, 0.25));
    }

    @Test
    void goTo_whileMoving_endsTheMoveAndIsNotCutShort() {
        FakeMotors motors = configure("");
        move(RIGHT, false);
        goTo("Dock");
        pass(2000);
        configure("warm: true");

        assertThat(motors.orders).containsExactly(RIGHT, STOP, FakeMotors.DOCK);
    }

    @Test
    void apply_operatorIsMoving_programMayOnlyStop() {
        FakeMotors motors = configure("");
        move(RIGHT, false);
        assertThat(move(RIGHT, true)).isEmpty();
        assertThat(move(new Velocity(-1, 0, 0), false)).contains(PtzRefusal.TAKEN);
        assertThat(goTo("Gate")).contains(PtzRefusal.TAKEN);
        assertThat(move(Velocity.STILL, false)).isEmpty();
        assertThat(goTo("Gate")).isEmpty();

        assertThat(motors.orders).containsExactly(RIGHT, RIGHT, STOP, FakeMotors.GATE);
    }

    @Test
    void apply_whatTheCameraLacks_isRefusedAndSendsNothing() {
        FakeMotors motors = configure("");
        assertThat(ptz.move("Hall", RIGHT, false)).contains(PtzRefusal.FIXED);
        assertThat(goTo("Roof")).contains(PtzRefusal.NO_SUCH_PRESET);
        motors.abilities = new Abilities(true, false, List.of());
        assertThat(move(new Velocity(1, 0, 1), false)).contains(PtzRefusal.NO_ZOOM);
        motors.abilities = new Abilities(false, true, List.of());
        assertThat(move(new Velocity(0, 1, 1), false)).contains(PtzRefusal.NO_TURNING);
        motors.abilities = Abilities.NONE;
        assertThat(move(RIGHT, false)).contains(PtzRefusal.NO_MOTORS);
        motors.trouble = new StreamFault(StreamFault.Cause.REFUSED, "");
        assertThat(move(RIGHT, false)).contains(PtzRefusal.UNREACHABLE);

        assertThat(motors.orders).isEmpty();
    }

    @Test
    void configure_maskAddedWhileMoving_stopsAndTakesNoMoreOrders() {
        FakeMotors motors = configure("");
        move(RIGHT, true);
        configure(MASK);

        assertThat(move(RIGHT, true)).contains(PtzRefusal.MASKED);
        assertThat(goTo("Gate")).contains(PtzRefusal.MASKED);
        assertThat(opened).containsExactly(motors);
        assertThat(motors.orders).containsExactly(RIGHT, STOP);
    }

    @Test
    void status_listedAgainWithAMask_isBarredUnderBothNames() {
        ptz.configure(Walls.load("""
            cameras:
              - {name: Yard, url: "onvif://yard.example"}
              - {name: Public, url: "onvif://yard.example?stream=sub", ptz: false, masks: [[[0, 0], [1, 0], [1, 1]]]}
              - {name: Dock, url: "onvif://yard.example?channel=2"}
              - {name: View, url: "onvif://yard.example?profile=view3"}
            """).cameras());

        assertThat(ptz.status("Yard").refusal()).isEqualTo(PtzRefusal.MASKED);
        assertThat(ptz.status("View").refusal()).isEqualTo(PtzRefusal.MASKED);
        assertThat(ptz.status("Dock").isSteerable()).isTrue();
    }

    @Test
    void close_afterTheAddressChanged_waitsForBothAndOpensNoMore() {
        FakeMotors old = configure("");
        FakeMotors fresh = configure("other.example", "");
        CompletableFuture<Void> closed = ptz.close();
        configure("");
        move(RIGHT, true);

        assertThat(opened)
                .containsExactly(old, fresh)
                .allSatisfy(each -> assertThat(each.orders).containsExactly(CLOSE));
        fresh.closed.complete(null);
        assertThat(closed).isNotDone();
        old.closed.complete(null);
        assertThat(closed).isDone();
    }

    @Test
    void status_presetsBlankAlikeOrUnruly_getNamesThatReachEach() {
        FakeMotors motors = configure("");
        List<Preset> presets = List.of(
                new Preset("1", "Gate"),
                new Preset("2", " Gate"),
                new Preset("3", ""),
                new Preset("4", "a\nb"),
                new Preset("5", "x".repeat(500)));
        motors.abilities = new Abilities(false, false, presets);
        List<String> names = ptz.status("Yard").presets();
        names.forEach(this::goTo);

        assertThat(names).containsExactly("Gate", "Gate (2)", "Preset 3", "a b", "x".repeat(80));
        assertThat(motors.orders).containsExactlyElementsOf(presets);
    }
}
