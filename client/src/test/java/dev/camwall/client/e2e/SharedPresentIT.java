package dev.camwall.client.e2e;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.simulator.server.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Without a GPU, the X server reads plain tiles from the workers' buffers. */
@Tag("slow")
class SharedPresentIT {
    private static final String FALLBACKS = "camwall_present_fallbacks_total";
    private static final String NOTICE = "Pictures reach the X server through OpenGL";
    private static final String SOON_STALE = "stale_after: 1s";
    private static final String BRIGHTENING =
            "ffmpeg -v error -f lavfi -i color=s=64x36:r=25:d=8,geq=lum=30+N:cb=128:cr=128 -qp 0 -bf 0 ";
    private static final int STEPS = 8;
    private static final int MASK_GREY = 0x303030;

    @RegisterExtension
    final Rig rig = new Rig();

    private Camwall open(Desktop desktop, WallFile file) throws IOException {
        Camwall wall = Camwall.run(rig, desktop.environment(), file, "--size", "640x360", "--renderer", "software");
        wall.awaitAllLive();
        return wall;
    }

    private static long buffersIn(Desktop desktop) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + desktop.serverPid() + "/maps")).stream()
                .filter(line -> line.contains("camwall-tile"))
                .count();
    }

    /** A snapshot is drawn by OpenGL alone, and from the same buffers, so it would have any caption that stayed on one. */
    private static void awaitWindowAsSnapshot(Desktop desktop, Camwall wall) {
        eventually(() -> assertThat(desktop.wall()
                        .withoutMovingMark()
                        .sameAs(wall.snapshot().withoutMovingMark()))
                .as("the window is as its snapshot")
                .isTrue());
    }

    @Test
    void window_underNewCaptionsAndAPanel_isAsItsSnapshotAndKeepsItsMask() throws Exception {
        Cards cards = Cards.start(rig, 4);
        Desktop desktop = Desktop.withOpenbox(rig);
        WallFile file = new WallFile()
                .byDefault("activity: false")
                .camera(cards.get(0), SOON_STALE, "masks: [[[0, 0], [1, 0], [1, 1], [0, 1]]]")
                .camera(cards.get(1), SOON_STALE)
                .camera(cards.get(2), SOON_STALE)
                .camera(cards.get(3), SOON_STALE);
        Camwall wall = open(desktop, file);
        eventually(() -> assertThat(buffersIn(desktop)).isGreaterThanOrEqualTo(3));
        desktop.wall().tile(0, 4).middle().assertColour(MASK_GREY);
        desktop.wall().tile(3, 4).middle().assertColour(Cards.colour(3));

        cards.cameras().forEach(camera -> camera.inject(Fault.STALL));
        wall.awaitStates("stale", "stale", "stale", "stale");
        awaitWindowAsSnapshot(desktop, wall);
        desktop.run("xdotool", "windowactivate", "--sync", desktop.wallWindowId(), "key", "F1");
        eventually(() -> assertThat(desktop.wall().tile(3, 4).middle().shareOf(Cards.colour(3)))
                .isLessThan(0.1));
        awaitWindowAsSnapshot(desktop, wall);

        assertThat(wall.metrics().value(FALLBACKS)).isZero();
        wall.process().close();
        eventually(() -> assertThat(buffersIn(desktop)).isZero());
    }

    @Test
    void window_uncoveredAndResized_neverShowsAnEarlierPicture() throws Exception {
        Path clip = rig.file("brightening.mp4");
        rig.run(Map.of(), (BRIGHTENING + clip).split(" "));
        Desktop desktop = new Desktop(rig);
        open(desktop, new WallFile().camera("Dawn", "file:" + clip, "activity: false", "tamper: false"));
        String window = desktop.wallWindowId();
        desktop.run("xdotool", "windowmove", window, "0", "0");
        IntSupplier pixel = desktop.watch(200, 100);

        assertOnlyBrightens(pixel, () -> desktop.run("xrefresh", "-geometry", "20x20+0+0", "-white"));
        assertOnlyBrightens(pixel, () -> desktop.run("xdotool", "windowsize", window, "656", "369"));
    }

    /** An old picture would last for milliseconds, so this does not sleep between its looks. */
    private static void assertOnlyBrightens(IntSupplier pixel, Callable<String> disturbance) throws Exception {
        FutureTask<String> disturbing = new FutureTask<>(disturbance);
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        int last = 0;
        for (int steps = 0; steps < 2 * STEPS || !disturbing.isDone(); ) {
            int level = pixel.getAsInt() & 255;
            // The server may blank a window that is resized, and the clip starts again after its brightest picture.
            if (level != last && level > 0) {
                assertThat(level > last || last - level > 150)
                        .as("%d follows %d", level, last)
                        .isTrue();
                last = level;
                if (++steps == STEPS) {
                    new Thread(disturbing).start();
                }
            }
            if (System.nanoTime() - end > 0) {
                throw new AssertionError("the picture stands still");
            }
        }
        disturbing.get();
    }

    @Test
    void window_onAServerWithoutSharedMemory_playsThroughOpenGlAndSaysSoOnce() throws Exception {
        Cards cards = Cards.start(rig, 2);
        Desktop desktop = new Desktop(rig, "-extension", "MIT-SHM");
        Camwall wall = open(desktop, cards.file());

        eventually(() -> cards.assertShownOn(desktop.wall()));
        assertThat(wall.metrics().value(FALLBACKS)).isOne();
        assertThat(wall.process().output()).containsOnlyOnce(NOTICE);
    }
}
