package dev.camwall.embed;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.embed.CamwallException.Reason;
import dev.camwall.embed.FrameSource.Format;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Walls that are used through the public methods alone. */
class EmbeddingIT {
    private static final int BLUE = 0x2060C0;
    private static final int ORANGE = 0xE08020;
    private static final String PATIENT = "stale_after: 60s";

    @RegisterExtension
    final Rig rig = new Rig();

    private static Camwall.Builder small() {
        return Camwall.builder().size(640, 360);
    }

    private static Pixels seen(Camwall wall) throws IOException {
        return Pixels.ofPng(wall.screen(1).picture().png());
    }

    private static void assertRefused(Reason reason, String words, ThrowingCallable call) {
        assertThatExceptionOfType(CamwallException.class)
                .isThrownBy(call)
                .withMessageContaining(words)
                .withMessageNotContaining("k3yHole")
                .extracting(CamwallException::reason)
                .isEqualTo(reason);
    }

    @Test
    void wall_withACameraAndASource_showsObeysTellsAndCloses() throws IOException {
        Cards cards = Cards.start(rig, 1);
        Camwall wall = rig.own(small().start());
        Ear ear = new Ear();
        wall.addListener(ear);

        Camera door = wall.addCamera(" Door ", cards.get(0).url(), PATIENT);
        FrameSource card = wall.addSource("Card", PATIENT);

        assertThat(wall.cameras()).containsExactly(door, card.camera());
        assertThat(wall.screens()).containsExactly(wall.screen(1));
        eventually(() -> {
            Frames.push(card, BLUE);
            Pixels picture = seen(wall);
            picture.tile(0, 2).picture(Cards.ASPECT).middle().assertColour(Cards.colour(0));
            picture.tile(1, 2).picture(Cards.ASPECT).middle().assertColour(BLUE);
        });
        ear.awaitLines("Door LIVE");
        Picture own = card.camera().picture();
        assertThat(List.of(own.width(), own.height(), own.rgbAt(63, 35))).containsExactly(64, 36, BLUE);
        assertThat(own.rgb()).isEqualTo(Frames.flat(64, 36, BLUE));
        assertThat(wall.metrics()).contains("camera=\"Card\"");

        wall.screen(1).showCamera("Card");
        assertThat(wall.screen(1).enlargedCamera()).contains("Card");
        eventually(() -> seen(wall).middle().assertColour(BLUE));
        wall.screen(1).showTiles();
        assertThat(wall.screen(1).enlargedCamera()).isEmpty();
        assertThat(door.raiseAlarm("Forced", 50)).isTrue();
        assertThat(door.alarm()).contains("Forced");
        assertThat(door.acknowledge()).isTrue();
        assertThat(door.acknowledge()).isFalse();
        assertThat(wall.command("{\"command\": \"snooze\", \"camera\": \"Door\"}"))
                .isEqualTo("{\"result\":\"snoozed\"}");
        assertThat(door.raiseAlarm("Again", 0)).isFalse();

        wall.removeCamera("Card");
        assertThat(Frames.push(card, BLUE)).isFalse();
        assertThat(wall.metrics()).doesNotContain("camera=\"Card\"");
        wall.close();

        ear.awaitLines("screen 1 Card", "Door alarm: Forced", "Door alarm ended", "Card removed", "closed");
        eventually(() -> assertThat(cards.get(0).teardowns()).isPositive());
        assertThat(wall.cameras()).containsExactly(door);
        assertRefused(Reason.CLOSED, "closed", () -> wall.screen(1).picture());
    }

    @Test
    void source_inEveryFormatAndWithPadding_showsItsFrames() {
        Camwall wall = rig.own(small().start());
        FrameSource card = wall.addSource("Card", PATIENT);

        for (Format format : Format.values()) {
            for (boolean bright : new boolean[] {true, false}) {
                byte[] bytes = new byte[7 + 36 * 320 * 2];
                Arrays.fill(bytes, 7, bytes.length, (byte) (bright ? 0xDB : 0));
                assertThat(card.push(format, 64, 36, 320, ByteBuffer.wrap(bytes).position(7)))
                        .isTrue();
                // These bytes hold much blue in every format, and zeros hold none.
                eventually(() -> assertThat(wall.screen(1).picture().rgbAt(320, 180) & 0xFF)
                        .as("%s", format)
                        .isBetween(bright ? 200 : 0, bright ? 255 : 20));
            }
        }
    }

    @Test
    void source_fallsSilent_turnsStaleUntilTheNextFrame() {
        Camwall wall = rig.own(small().start());
        FrameSource card = wall.addSource("Card", "stale_after: 500ms");
        Runnable revive = () -> eventually(() -> {
            Frames.push(card, BLUE);
            assertThat(card.camera().state()).isEqualTo(Camera.State.LIVE);
        });
        revive.run();

        eventually(() -> assertThat(card.camera().state()).isIn(Camera.State.STALE, Camera.State.OFFLINE));

        assertThat(card.camera().error()).isPresent();
        assertThat(card.camera().outage()).isPresent();
        revive.run();
    }

    @Test
    void file_reloaded_keepsTheAddedCameras() throws IOException {
        String yaml = """
                history: {file: history.db}
                cameras: [{name: '${WHERE}', url: 'pattern:bars'}]
                layouts: [{name: Day, grid: 2x1, tiles: [Yard]}%s]
                """;
        Path file = Files.writeString(rig.file("wall.yaml"), yaml.formatted(""));
        Camwall wall = rig.own(small().file(file).variable("WHERE", "Yard").start());
        wall.addSource("Card");
        wall.screen(1).putInTile(2, "Card");
        assertThat(wall.screen(1).tiles()).containsExactly("Yard", "Card");

        Files.writeString(file, yaml.formatted(", {name: Night, grid: 1x1, tiles: [Yard]}"));
        wall.command("{\"command\": \"reload\"}");

        assertThat(wall.layouts()).containsExactly("Day", "Night");
        assertThat(wall.cameras()).map(Camera::name).containsExactly("Yard", "Card");
        wall.screen(1).showLayout("Night");
        assertThat(wall.screen(1).layout()).isEqualTo("Night");
        assertRefused(Reason.IMPOSSIBLE, "has added", () -> wall.removeCamera("Yard"));
    }

    @Test
    void mistakes_ofEachKind_nameTheirCauseAndLeaveTheWallRunning() throws IOException {
        Camwall wall = rig.own(small().start());
        FrameSource card = wall.addSource("Card");
        String taken = "http: {listen: '127.0.0.1:" + rig.silentPort() + "'}";

        assertRefused(Reason.INVALID, "camras", () -> small().yaml("camras: []").start());
        assertRefused(
                Reason.INVALID,
                "none.yaml",
                () -> small().file(rig.file("none.yaml")).start());
        assertRefused(Reason.UNAVAILABLE, "127.0.0.1", () -> small().yaml(taken).start());
        assertRefused(Reason.INVALID, "rtsp", () -> wall.addCamera("Door", "rstp://viewer:k3yHole@127.0.0.1/"));
        assertRefused(Reason.INVALID, "rotat", () -> wall.addCamera("Door", "pattern:bars", "rotat: 90"));
        assertRefused(Reason.IMPOSSIBLE, "that name", () -> wall.addSource("Card"));
        assertRefused(Reason.UNKNOWN, "no camera", () -> wall.camera("Door"));
        assertRefused(Reason.UNKNOWN, "screens", () -> wall.screen(0));
        assertRefused(Reason.INVALID, "JSON", () -> wall.command("reset"));
        assertRefused(Reason.INVALID, "has 10", () -> card.push(Format.NV12, 64, 36, ByteBuffer.allocate(10)));
        assertRefused(Reason.INVALID, "side", () -> card.push(Format.NV12, 0, 36, ByteBuffer.allocate(10)));
        assertRefused(Reason.INVALID, "stride", () -> card.push(Format.NV12, 64, 36, -64, ByteBuffer.allocate(9999)));

        assertThat(wall.cameras()).containsExactly(card.camera());
        assertThat(seen(wall).size()).isEqualTo("640x360");
    }

    @Test
    void wall_closedByItsListener_leavesAnotherDrawing() {
        Camwall first = rig.own(small().start());
        Camwall second = rig.own(small().start());
        FrameSource card = second.addSource("Card", PATIENT);
        Ear closer = new Ear() {
            @Override
            public void onCameraState(String camera, Camera.State state) {
                first.close();
            }
        };
        first.addSource("Card");

        first.addListener(closer);

        closer.awaitLines("closed");
        assertThat(card.camera()).isNotEqualTo(first.camera("Card"));
        eventually(() -> {
            Frames.push(card, ORANGE);
            seen(second).middle().assertColour(ORANGE);
        });
    }

    @Test
    @Tag("slow")
    void window_closedByTheOperator_returnsToAHostThatOpensAnother() throws IOException {
        Desktop desktop = Desktop.withOpenbox(rig);
        String java = System.getProperty("java.home") + "/bin/java";
        Child host = rig.start(
                desktop.environment(),
                List.of(java, "-cp", System.getProperty("java.class.path"), WindowHost.class.getName()));

        for (int round = 1; round <= 2; round++) {
            eventually(() -> desktop.wall().middle().assertColour(WindowHost.COLOUR));
            desktop.run("wmctrl", "-i", "-c", desktop.wallWindowId());
            host.awaitOutput("(closed " + round + ")");
        }

        assertThat(host.exitStatus()).isZero();
    }

    @Test
    void headless_inHiddenWindowsAsOnWindows_drawsAndShowsNothing() throws IOException {
        Desktop desktop = new Desktop(rig);
        String java = System.getProperty("java.home") + "/bin/java";
        String classes = System.getProperty("java.class.path");

        Child host = rig.start(
                desktop.environment(),
                List.of(java, "-Dcamwall.hiddenWindow=true", "-cp", classes, HiddenHost.class.getName()));

        host.awaitOutput("(unmapped, and drawn)");
        host.awaitOutput("(a window opens afterwards)");
        assertThat(host.exitStatus()).isZero();
    }

    @Test
    void run_whenOpenThrows_closesTheWallAndFails() {
        Ear ear = new Ear();

        assertRefused(
                Reason.UNAVAILABLE,
                "on purpose",
                () -> small().run(wall -> {
                    wall.addListener(ear);
                    throw new IllegalStateException("on purpose");
                }));

        ear.awaitLines("failed: UNAVAILABLE");
    }
}
