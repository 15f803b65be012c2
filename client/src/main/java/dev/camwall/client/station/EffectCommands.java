package dev.camwall.client.station;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.picture.Projections;
import dev.camwall.client.picture.Recipe;
import dev.camwall.client.remote.Situation;
import dev.camwall.client.ring.Recording;
import dev.camwall.client.ui.Controls;
import dev.camwall.client.ui.Notices;
import dev.camwall.client.ui.Sight;
import dev.camwall.client.ui.Statistics;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.View;
import dev.camwall.config.model.Desk;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.screen.Photo;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.window.Viewport;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import dev.camwall.client.picture.Darkroom;

/** Carries out one screen's commands about effects. Wall thread. */
record EffectCommands(Darkroom darkroom, Notices notices) {
    void toggleOriginal(Camera camera) {
        Recipe recipe = darkroom.recipe(camera.name());
        if (recipe.bypassed() || !recipe.words().isEmpty()) {
            darkroom.use(camera.name(), recipe.toggled());
        }
        notices.confirm(
                recipe.bypassed() ? "Effects on" : recipe.words().isEmpty() ? "This is the original" : "Effects off");
    }
}
