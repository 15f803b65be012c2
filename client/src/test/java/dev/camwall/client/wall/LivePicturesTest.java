package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.client.wall.FakeCameras.Condition;
import dev.camwall.config.picture.DraftPicture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.Treatment;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LivePicturesTest {
    private static final String MASK = "masks: [[[0, 0], [1, 0], [1, 1]]]";

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    /** Yard is on the screen, and C1 to C9 are on none. */
    private static String wallWith(String keysOfYard) {
        return """
                defaults: {activity: false, tamper: false}
                cameras:
                  - {name: Yard, url: 'rtsp://yard.example/', %s}
                  - {name: 'C{n}', url: 'rtsp://nvr.example/{n}', channels: 1-9}
                layouts: [{name: One, grid: 1x1, tiles: [Yard]}]
                """.formatted(keysOfYard);
    }

    private CompletableFuture<LivePicture> ask(String camera) {
        return rig.wall.livePicture(new LivePicture.Wanted(camera, 640, null));
    }

    private LivePicture await(CompletableFuture<LivePicture> asked) {
        for (int round = 0; round < 40 && !asked.isDone(); round++) {
            rig.pass(100);
        }
        assertThat(asked).isDone();
        return asked.join();
    }

    @Test
    void cameraOnNoScreen_isConnectedOnlyWhileItIsAskedFor() {
        rig.open(wallWith("")).pass(31_000);
        assertThat(rig.cameras.connections("C1")).isZero();

        await(ask("C1"));

        assertThat(rig.cameras.connections("C1")).isOne();
        assertThat(rig.scene().tiles()).hasSize(1);
        rig.screen().lastPhotographed = null;
        // The hold, and the 30 s for which any camera stays connected once it is out of sight.
        rig.pass(36_000);
        assertThat(rig.cameras.connections("C1")).isZero();
        assertThat(rig.screen().lastPhotographed).isNull();
    }

    @Test
    void pictureForThePage_doesNotMakeTheTileDrawAgain() {
        rig.open(wallWith(""));
        await(ask("Yard"));
        FakeScreen screen = rig.screen();
        int taken = screen.framesTaken;

        screen.photoTarget.ask(Treatment.NONE.request(null, Projection.PLAIN, RenderPath.SHADER, false));
        rig.step();

        assertThat(screen.photoTarget.hasFrame()).isTrue();
        screen.photoTarget.ask(null);
        assertThat(screen.framesTaken).isEqualTo(taken);
    }

    @Test
    void silentCamera_givesItsLastPictureWithItsAgeAndNotAsLive() {
        rig.open(wallWith("stale_after: 2s"));
        rig.screen().photoStamp = new Stamp(1, rig.clock.nanos(), 0);
        assertThat(await(ask("Yard")).liveFor()).isPositive().isLessThanOrEqualTo(Duration.ofSeconds(2));

        rig.cameras.set("Yard", Condition.SILENT);
        rig.pass(4000);
        LivePicture last = await(ask("Yard"));

        assertThat(last.age()).isEqualTo(Duration.ofMillis(4200));
        assertThat(last.liveFor()).isZero();
    }

    @Test
    void frozenCamera_saysSoWithItsPicture() {
        rig.open(wallWith("")).cameras.set("Yard", Condition.FROZEN);
        rig.pass(15_000);

        assertThat(await(ask("Yard")).problem()).isEqualTo("picture not changing");
    }

    @Test
    void cameraThatNeverHadAPicture_isRefusedWithTheCause() {
        rig.cameras.set("C1", Condition.DOWN);
        rig.open(wallWith(""));

        assertThatThrownBy(() -> await(ask("C1"))).hasMessageContaining("refused");
    }

    @Test
    void draft_addsItsMasksToTheSavedOnes() {
        rig.open(wallWith(MASK));
        var saved = rig.scene().tiles().get(0).treatment().masks().get(0);
        DraftPicture draft = DraftPicture.read("masks: [[[0, 0], [0, 1], [1, 1]]]");

        await(rig.wall.livePicture(new LivePicture.Wanted("Yard", 640, draft)));

        assertThat(rig.screen().lastPhotographed.masks())
                .containsExactly(saved, draft.masks().get(0));
    }

    @Test
    void maskSavedWhileAPictureIsDrawn_hasItDrawnAgain() {
        rig.open(wallWith("")).screen().holdPhotos();
        CompletableFuture<LivePicture> asked = ask("Yard");
        rig.pass(200);
        assertThat(rig.screen().lastPhotographed.masks()).isEmpty();

        rig.reload(wallWith(MASK));
        rig.screen().releasePhotos();

        assertThat(asked).isNotDone();
        await(asked);
        assertThat(rig.screen().lastPhotographed.masks()).hasSize(1);
    }

    @Test
    void cameraRenamedWhileItIsAskedFor_isRefusedAndNoLongerKnown() {
        rig.open(wallWith("")).screen().holdPhotos();
        CompletableFuture<LivePicture> asked = ask("Yard");
        rig.pass(200);

        rig.reload(wallWith("").replace("Yard", "Court"));
        rig.screen().releasePhotos();

        assertThatThrownBy(() -> await(asked)).hasMessageContaining("has been changed");
        assertThatThrownBy(() -> await(ask("Yard"))).hasMessageContaining("no camera has that name");
    }

    @Test
    void oneCameraTooMany_isRefusedUntilAnotherIsLeft() {
        rig.open(wallWith(""));
        IntStream.rangeClosed(1, LivePictures.MOST_CAMERAS)
                .mapToObj(number -> ask("C" + number))
                .toList()
                .forEach(this::await);

        assertThatThrownBy(() -> await(ask("C9"))).hasMessageContaining("which is the limit");
        rig.pass(1500);
        assertThat(await(ask("C9")).problem()).isEmpty();
    }

    @Test
    void dearPictures_takeATwentiethOfTheRenderThreadAndAreSharedFairly() {
        rig.open(wallWith("")).screen().photoNanos = Duration.ofMillis(10).toNanos();
        List<String> cameras = List.of("Yard", "C1", "C2", "C3", "C4");
        List<CompletableFuture<LivePicture>> asked =
                new ArrayList<>(cameras.stream().map(this::ask).toList());
        int[] given = new int[cameras.size()];

        for (int round = 0; round < 200; round++) {
            rig.pass(100);
            for (int index = 0; index < given.length; index++) {
                if (asked.get(index).isDone()) {
                    asked.set(index, ask(cameras.get(index))).join();
                    given[index]++;
                }
            }
        }

        assertThat(IntStream.of(given).sum()).as("pictures of 10 ms in 20 s").isBetween(90, 105);
        assertThat(IntStream.of(given)).allMatch(count -> count >= 15);
    }
}
