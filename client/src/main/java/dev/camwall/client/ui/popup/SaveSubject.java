package dev.camwall.client.ui.popup;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.LayoutNames;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.config.model.Login;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something that the operator has changed, and that can be saved to the file or put back.
 *
 * @param title of the dialog that saves it, and {@code effect} what saving does
 * @param name the one that it is offered under, or null if it takes none
 * @param filed what the file says of it. If that changes, the operator's changes have gone.
 * @param save from the name that was typed, and an admin's login where one is needed
 */
public record SaveSubject(
        String title,
        String effect,
        @Nullable String name,
        Function<ScreenState, Object> filed,
        BiFunction<String, @Nullable Login, Command> save,
        Command revert) {

    /** The screen's present one. */
    public static SaveSubject layout(ScreenState state) {
        String layout = state.view().layout();
        return new SaveSubject(
                state.words().get("views.save.layout"),
                "",
                LayoutNames.shown(layout, state.words()),
                now -> now.view().choices().filed().stream()
                        .filter(each -> each.name().equals(layout))
                        .toList(),
                (name, admin) -> new Command.SaveLayout(state.number(), layout, name, admin),
                new Command.RevertLayout(state.number(), layout));
    }

    public static SaveSubject effects(String camera, ScreenState state) {
        return new SaveSubject(
                state.words().get("views.save.effects"),
                state.words().get("views.save.effects.effect", "camera", camera),
                null,
                now -> now.pictures().knows(camera) ? now.pictures().filedEffects(camera) : "",
                (name, admin) -> new Command.SaveEffects(camera, admin),
                new Command.SetEffects(camera, state.pictures().filedSettings(camera)));
    }

    public static SaveSubject markers(ScreenState state) {
        return new SaveSubject(
                state.words().get("views.save.markers"),
                state.words()
                        .get(
                                "views.save.markers.effect",
                                "count",
                                state.positions().moves().size()),
                null,
                now -> now.positions().site(),
                (name, admin) -> new Command.SaveMarkers(admin),
                new Command.RevertMarkers());
    }
}
