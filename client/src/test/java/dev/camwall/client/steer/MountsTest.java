package dev.camwall.client.steer;

import static dev.camwall.client.steer.FakeMotors.CLOSE;
import static dev.camwall.client.steer.FakeMotors.STOP;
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

class MountsTest {
    private static final Velocity RIGHT = new Velocity(0.5, 0, 0);
    private static final String MASK = "masks: [[[0, 0], [1, 0], [1, 1]]]";

    private final List<FakeMotors> opened = new ArrayList<>();
    private long now;
    private final Mounts mounts = new Mounts(
            camera -> {
                if (camera.onvif() == null) {
                    return Optional.empty();
                }
                opened.add(new FakeMotors());
                return Optional.of(opened.get(opened.size() - 1));
            },
            () -> now);

    private FakeMotors configure(String keys) {
        return configure("yard.example", keys);
    }

    private FakeMotors configure(String host, String keys) {
        mounts.configure(Walls.load("cameras: [{name: Hall, url: 'rtsp://hall.example/'}, {name: Yard, url: 'onvif://"
                        + host + "', " + keys + "}]")
                .cameras());
        return opened.get(opened.size() - 1);
    }

    private Optional<Obstacle> move(Velocity velocity, Hand hand) {
        return mounts.move("Yard", velocity, hand);
    }

    private Optional<Obstacle> goTo(String preset) {
        return mounts.goTo("Yard", preset, Hand.PROGRAM);
    }

    private void pass(int millis) {
        now += millis * 1_000_000L;
        mounts.advance();
    }

    @Test
    void move_repeatedAndThenNot_stopsASecondAfterTheLast() {
        FakeMotors motors = configure("");
        move(RIGHT, Hand.PROGRAM);
        pass(900);
        move(RIGHT, Hand.PROGRAM);
        pass(900);
        assertThat(motors.orders).containsExactly(RIGHT, RIGHT);
        assertThat(motors.hold).isEqualTo(Duration.ofSeconds(1));

        pass(100);
        pass(100);
        assertThat(motors.orders).containsExactly(RIGHT, RIGHT, STOP);
        assertThat(mounts.inUse()).containsExactly("Yard");
        pass(9000);
        assertThat(mounts.inUse()).isEmpty();
    }

    /** The wall is told to go right fast and up slowly. Turned by 90 degrees, the camera's top is at the right. */
    @ParameterizedTest
    @CsvSource({
        "0, false, 1, 0.5", "90, false, -0.5, 1", "180, false, -1, -0.5", "270, false, 0.5, -1",
        "0, true, -1, 0.5", "90, true, -0.5, -1", "180, true, 1, -0.5", "270, true, 0.5, 1"
    })
    void move_turnedOrMirroredPicture_goesTheWayThatIsSeen(int rotate, boolean mirror, double pan, double tilt) {
        FakeMotors motors = configure("rotate: " + rotate + ", mirror: " + mirror);
        move(new Velocity(1, 0.5, 0.25), Hand.OPERATOR);

        assertThat(motors.orders).containsExactly(new Velocity(pan, tilt, 0.25));
        assertThat(mounts.status("Yard").velocity()).isEqualTo(new Velocity(1, 0.5, 0.25));
    }

    @Test
    void goTo_whileMoving_endsTheMoveAndIsNotCutShort() {
        FakeMotors motors = configure("");
        move(RIGHT, Hand.PROGRAM);
        goTo("Dock");
        pass(2000);
        configure("warm: true");

        assertThat(motors.orders).containsExactly(RIGHT, STOP, FakeMotors.DOCK);
    }

    @Test
    void apply_operatorIsMoving_programMayOnlyStop() {
        FakeMotors motors = configure("");
        move(RIGHT, Hand.PROGRAM);
        assertThat(move(RIGHT, Hand.OPERATOR)).isEmpty();
        assertThat(move(new Velocity(-1, 0, 0), Hand.PROGRAM)).contains(Obstacle.TAKEN);
        assertThat(goTo("Gate")).contains(Obstacle.TAKEN);
        assertThat(move(Velocity.STILL, Hand.PROGRAM)).isEmpty();
        assertThat(goTo("Gate")).isEmpty();

        assertThat(motors.orders).containsExactly(RIGHT, RIGHT, STOP, FakeMotors.GATE);
    }

    @Test
    void apply_whatTheCameraLacks_isRefusedAndSendsNothing() {
        FakeMotors motors = configure("");
        assertThat(mounts.move("Hall", RIGHT, Hand.PROGRAM)).contains(Obstacle.FIXED);
        assertThat(goTo("Roof")).contains(Obstacle.NO_SUCH_PRESET);
        motors.abilities = new Abilities(true, false, List.of());
        assertThat(move(new Velocity(1, 0, 1), Hand.PROGRAM)).contains(Obstacle.NO_ZOOM);
        motors.abilities = new Abilities(false, true, List.of());
        assertThat(move(new Velocity(0, 1, 1), Hand.PROGRAM)).contains(Obstacle.NO_TURNING);
        motors.abilities = Abilities.NONE;
        assertThat(move(RIGHT, Hand.PROGRAM)).contains(Obstacle.NO_MOTORS);
        motors.trouble = new StreamFault(StreamFault.Cause.REFUSED, "");
        assertThat(move(RIGHT, Hand.PROGRAM)).contains(Obstacle.UNREACHABLE);

        assertThat(motors.orders).isEmpty();
    }

    @Test
    void configure_maskAddedWhileMoving_stopsAndTakesNoMoreOrders() {
        FakeMotors motors = configure("");
        move(RIGHT, Hand.OPERATOR);
        configure(MASK);

        assertThat(move(RIGHT, Hand.OPERATOR)).contains(Obstacle.MASKED);
        assertThat(goTo("Gate")).contains(Obstacle.MASKED);
        assertThat(opened).containsExactly(motors);
        assertThat(motors.orders).containsExactly(RIGHT, STOP);
    }

    @Test
    void status_listedAgainWithAMask_isBarredUnderBothNames() {
        mounts.configure(Walls.load("""
            cameras:
              - {name: Yard, url: "onvif://yard.example"}
              - {name: Public, url: "onvif://yard.example?stream=sub", ptz: false, masks: [[[0, 0], [1, 0], [1, 1]]]}
              - {name: Dock, url: "onvif://yard.example?channel=2"}
            """).cameras());

        assertThat(mounts.status("Yard").obstacle()).isEqualTo(Obstacle.MASKED);
        assertThat(mounts.status("Dock").isSteerable()).isTrue();
    }

    @Test
    void close_afterTheAddressChanged_waitsForBothAndOpensNoMore() {
        FakeMotors old = configure("");
        FakeMotors fresh = configure("other.example", "");
        CompletableFuture<Void> closed = mounts.close();
        configure("");
        move(RIGHT, Hand.OPERATOR);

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
        List<String> names = mounts.status("Yard").presets();
        names.forEach(this::goTo);

        assertThat(names).containsExactly("Gate", "Gate (2)", "Preset 3", "a b", "x".repeat(80));
        assertThat(motors.orders).containsExactlyElementsOf(presets);
    }
}
