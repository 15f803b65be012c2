package dev.camwall.renderer.screen;

import dev.camwall.media.picture.Still;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.Expiry;
import dev.camwall.renderer.handover.TileListener;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.map.MapTarget;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.window.Viewport;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the wall asks of one screen. A test can be one, with no window. Any thread. */
public interface SceneOutput {
    /** The consumer runs on the main thread, and must not block. */
    void onInput(Consumer<Input> consumer);

    Viewport viewport();

    /** The pulse of the last scene that the render thread has dealt with, which it does also while minimised. */
    long pulseShown();

    /** Why a tile is not drawn as its treatment says, or nothing. */
    String problem();

    /** The target asks for nothing until a scene or an order for a photo holds it. */
    TileTarget newTarget(TileListener listener);

    /** The target holds nothing until a scene holds it. */
    MapTarget newMapTarget();

    /** Once this has expired, the screen says that the wall has stopped, and calls nothing live. */
    Expiry running();

    void show(Scene scene);

    /** The wall as it stands. The caller closes the picture, or cancels the future if it stops waiting. */
    CompletableFuture<Still> snapshot();

    /**
     * The next picture that is sent to this target, which is in no scene, with its masks and no effects. Cancel the future
     * to stop waiting.
     *
     * @param within what the photo is scaled to fit, or null for the picture's own size. Such a photo may be
     *     evidence, so it passes over {@linkplain dev.camwall.media.picture.Stamp#unfiltered unfiltered} pictures.
     */
    CompletableFuture<Photo> photograph(
            TileTarget target, Projection projection, Treatment treatment, @Nullable Size within);

    /** At the picture's own size. */
    default CompletableFuture<Photo> photograph(TileTarget target, Projection projection, Treatment treatment) {
        return photograph(target, projection, treatment, null);
    }

    void toggleFullscreen();

    void place(@Nullable String monitor, boolean fullscreen);

    void showPointer(boolean shown);

    /** Whether a search or a note is open. Only then does the system's input method get the keys. */
    void takeText(boolean on);
}
