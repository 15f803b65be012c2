package dev.camwall.config.model;

import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Lens;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A camera's fisheye lens.
 *
 * @param view for a tile that names none
 */
public record Fisheye(Lens lens, View view) {

    /** In degrees. Null leaves an angle as the kind of view has it. */
    public record Aim(
            @Nullable Double pan,
            @Nullable Double tilt,
            @Nullable Double fov) {}

    /** With no aims, it looks where its kind usually does. */
    public record View(DewarpKind kind, List<Aim> aims) {
        public View {
            aims = List.copyOf(aims);
        }

        public static View of(DewarpKind kind) {
            return new View(kind, List.of());
        }
    }
}
