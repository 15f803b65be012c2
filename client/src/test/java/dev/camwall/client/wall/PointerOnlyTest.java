package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.camwall.client.PaintedView;
import dev.camwall.client.command.Command;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.map.Pick;
import dev.camwall.renderer.scene.Icon;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

/** Every command that a guard may give, given with one finger. A new command fails here until it has such a way, or a reason. */
@Tag("slow")
class PointerOnlyTest {
    /** A guard points at the thing that these name or step to, and stops a camera by lifting the finger. */
    private static final Map<Class<?>, Class<?>> DONE_BY_ANOTHER = Map.of(
            Command.Fill.class,
            Command.Arrange.class,
            Command.Acknowledge.class,
            Command.AcknowledgeAlarm.class,
            Command.MoveSelection.class,
            Command.Select.class,
            Command.Stop.class,
            Command.Move.class);

    /** Cameras, other walls, the page and the file give these. */
    private static final Set<Class<?>> NO_GUARDS =
            Set.of(Command.Raise.class, Command.FollowGroup.class, Command.Act.class, Command.Reload.class);

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private final Finger finger = new Finger(rig);
    private final Logger log = (Logger) LoggerFactory.getLogger(Dispatcher.class);
    private final ListAppender<ILoggingEvent> given = new ListAppender<>();

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        ImageIO.write(
                new BufferedImage(40, 30, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("plan.png").toFile());
        rig.cameras.show("Dock", PaintedView.YARD);
        rig.file = (admin, change) -> CompletableFuture.completedFuture("");
        rig.open("""
                cameras:
                  - {name: Yard, url: "onvif://yard.example"}
                  - {name: Dock, url: "rtsp://dock.example/"}
                  - {name: Hall, url: "rtsp://hall.example/", fisheye: {mount: ceiling}, masks: [[[0, 0], [1, 0], [1, 0.1]]]}
                map: {floors: [{name: Ground, file: '%s', cameras: [{camera: Yard, at: [1, 1]}]}]}
                layouts:
                  - {name: Day, grid: 2x2, tiles: [Yard, Dock, Hall, {role: map}]}
                  - {name: Night, grid: 1x1, tiles: [Yard]}
                alarms: {chime: false, enlarge: false, timeout: 15s}
                evidence: {folder: '%s'}
                """.formatted(folder.resolve("plan.png"), folder.resolve("saved")));
        given.start();
        log.addAppender(given);
        log.setAdditive(false);
        log.setLevel(Level.DEBUG);
    }

    @AfterEach
    void restoreLog() {
        log.detachAppender(given);
        log.setAdditive(true);
        log.setLevel(null);
    }

    @Test
    void commands_thatAGuardMayGive_canAllBeGivenByTouch() {
        rig.pass(20_000);
        finger.openStatusLine("Controls");
        look();
        steer();
        lookBack();
        answerAlarms();
        acceptTampering();
        useMap();
        arrange();
        changeShift();
        finger.tap("Menu", "More", "Fullscreen", "Menu", "More", "Quit");

        Set<String> byTouch = given.list.stream()
                .map(line -> line.getFormattedMessage().split(" from "))
                .filter(parts -> parts.length == 2 && parts[1].contains("screen 1"))
                .map(parts -> parts[0])
                .collect(Collectors.toSet());
        assertThat(Stream.of(Command.class.getPermittedSubclasses())
                        .filter(type -> !NO_GUARDS.contains(type))
                        .map(type -> DONE_BY_ANOTHER.getOrDefault(type, type).getSimpleName())
                        .filter(name -> !byTouch.contains(name)))
                .as("commands with no way by touch")
                .isEmpty();
    }

    private void onYard(String... labels) {
        finger.hold(400, 250);
        finger.tap(labels);
    }

    private void onDock(String... labels) {
        finger.hold(1200, 250);
        finger.tap(labels);
    }

    private void onMap(String... labels) {
        finger.hold(1200, 600);
        finger.tap(labels);
    }

    private void look() {
        onDock("Enlarge");
        onDock("Zoom in");
        onDock("Back to the live wall");
        onDock("Sound on");
        onDock("Save a snapshot");
        onDock("Save a clip");
        onDock("Effects", "Sharpen", "Save…", "Save");
        finger.hold(400, 600);
        finger.tap("Fisheye view", "Panorama");
        finger.tap("Menu", "More", "Clock", "Menu", "More", "Alarm chime", "Menu", "More", "Next layout");
        finger.tap("Menu", "Reset the view");
    }

    private void steer() {
        onYard("Go to a preset", "Gate");
        onYard("Steer the camera");
        finger.hold(600, 250);
        assertThat(rig.snapshot().ptzOf("Yard").velocity().isStill()).isTrue();
        finger.tap("Menu", "Zoom the lens in", "Menu", "End steering");
    }

    private void lookBack() {
        finger.hold(400, 600);
        finger.tap("Replay");
        finger.tap("2×", "−5 s");
        finger.tap(Icon.STEP_BACK);
        // An export of a masked camera waits for the screen, and so can be cancelled.
        rig.screen().holdPhotos();
        finger.tap("Export", "Export  (");
        finger.tap(Icon.CLOSE);
        rig.screen().releasePhotos();
        finger.tap("Back to live");
    }

    private void raise(String text) {
        rig.send(new Command.Raise("Dock", text, 0, null, null, null));
        rig.pass(1100);
    }

    private void answerAlarms() {
        raise("Door");
        finger.tap("Play video", "Back to live", "Add a note");
        rig.type("Cat");
        finger.tap("Save", "Acknowledge", "Menu", "Undo the last answer");
        rig.pass(1100);
        finger.tap("Snooze");
        finger.tap("1 snoozed", "End");
        raise("Window");
        rig.pass(15_000);
        finger.tap("1 missed", "Mark the missed alarm");
        finger.tap(Icon.CLOSE);
        finger.tap("Hand over", "Dock: Window");
        rig.pass(100);
        finger.tap("Back to live", "Menu", "Reset the view");
    }

    private void acceptTampering() {
        rig.cameras.show("Dock", PaintedView.COVERED);
        rig.pass(15_000);
        onDock("Accept the present view");
    }

    private void useMap() {
        Patience.eventually(() -> {
            rig.step();
            assertThat(rig.scene().maps().get(0).site()).isPresent();
        });
        onMap("Move markers");
        onMap("Put a camera here", "Dock");
        onMap("Save the markers", "Save");
        onMap("Put a camera here", "Hall");
        onMap("Put the markers back");
        onMap("Stop moving markers");
        rig.screen().underPointer = new Pick.Camera("Yard");
        finger.tap(1200, 600);
        finger.tap("Menu", "Reset the view");
    }

    private void arrange() {
        finger.drag(400, 250, 1200, 250);
        onYard("Empty this tile");
        finger.tap("Cameras", "Hall", "Back to the tiles");
        Rect row = finger.find("Dock");
        finger.drag(row.x(), row.y(), 700, 250);
        finger.tap("Undo the last change");
        finger.tap("Layouts");
        finger.tap("3×3");
        finger.tap("Put back");
        finger.tap("3×3");
        finger.tap("Save as", "Replace");
        finger.tap(Icon.CLOSE);
    }

    /** Words are typed, on the system's own keyboard for touch screens. */
    private void changeShift() {
        finger.tap("Sign in");
        rig.type("Anna");
        finger.tap("Sign in", "Hand over");
        rig.type("All quiet");
        finger.tap("Hand over and sign out", "Sign in");
        rig.type("Ben");
        finger.tap("Sign in", "Mark as read");
        finger.tap(Icon.CLOSE);
        finger.tap("Ben", "Sign out");
    }
}
