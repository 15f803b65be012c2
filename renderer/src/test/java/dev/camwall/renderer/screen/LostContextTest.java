package dev.camwall.renderer.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.screen.TestScreen.Source;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LostContextTest {
    /** A software driver cannot be reset, so this context's query is pointed at a function that never gives 0. */
    private static void reportAReset() {
        MapWall.divert(gl -> gl.glGetGraphicsResetStatusARB, gl -> gl.glCreateProgram);
    }

    @ParameterizedTest
    @EnumSource
    @DisabledIfSystemProperty(
            named = "test.window",
            matches = "true",
            disabledReason = "only the main thread rebuilds a window")
    void context_thatReportsAReset_isRebuiltAndItsTilesAskForTheirPictures(RenderPath path) {
        try (TestScreen wall = new TestScreen(path, 320, 180)) {
            CompletableFuture<Void> serving =
                    CompletableFuture.runAsync(wall.screens::serve, task -> new Thread(task).start());
            Source source = wall.showNew(1).get(0);
            wall.onRenderThread = LostContextTest::reportAReset;
            source.sendGrey(320, 180, (x, y) -> 120);
            TestScreen.Shot before = wall.shoot();
            long bytes = wall.screens.textures().bytes();
            wall.onRenderThread = () -> {};
            wall.pulse += 4;
            wall.post(List.of(source));

            await().until(() -> source.wanted.get() == 2 && !wall.rebuilds.isEmpty());
            source.sendGrey(320, 180, (x, y) -> 120);
            assertThat(wall.shoot()).isEqualTo(before);
            assertThat(wall.rebuilds).containsExactly("the GPU was reset");
            assertThat(wall.screens.textures().bytes()).isEqualTo(bytes);
            wall.screens.requestClose();
            serving.join();
        }
    }
}
