package dev.camwall.config.draft;

import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.media.base.Named;
import dev.camwall.media.presentation.DewarpKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lines of wall.yaml for what an operator has arranged on the screen. Each is an entry of a list. */
public final class Snippets {
    private Snippets() {}

    /** For a layout's {@code tiles}. */
    public static String tile(String camera, Fisheye.View view, Optional<Layout.Place> span) {
        return "- {camera: " + name(camera) + ", view: " + view(view) + span(span) + "}\n";
    }

    /** What follows {@code view:}. */
    public static String view(Fisheye.View view) {
        List<String> aims = view.aims().stream().map(Snippets::aim).toList();
        String kind = Named.idOf(view.kind());
        String aimed = aims.size() == 1 ? aims.get(0) : "[" + String.join(", ", aims) + "]";
        return aims.isEmpty() ? kind : view.kind() == DewarpKind.VIRTUAL ? aimed : "{" + kind + ": " + aimed + "}";
    }

    /** For a layout's {@code tiles}. */
    public static String tile(SiteMap.View view, Optional<Layout.Place> span) {
        return "- {role: map, floor: " + name(view.floor()) + ", view: " + Named.idOf(view.angle()) + span(span)
                + "}\n";
    }

    /** For a floor's {@code cameras}. */
    public static String post(SiteMap.Post post) {
        return "- {camera: %s, at: [%s, %s, %s], heading: %s, tilt: %s, fov: %s, range: %s}\n"
                .formatted(
                        name(post.camera()),
                        metres(post.x()),
                        metres(post.y()),
                        metres(post.z()),
                        degrees(post.heading()),
                        degrees(post.tilt()),
                        degrees(post.fov()),
                        metres(post.range()));
    }

    private static String span(Optional<Layout.Place> span) {
        return span.map(place -> ", span: " + place.columns() + "x" + place.rows())
                .orElse("");
    }

    private static String aim(Fisheye.Aim aim) {
        return Stream.of(angle("pan", aim.pan()), angle("tilt", aim.tilt()), angle("fov", aim.fov()))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static Optional<String> angle(String key, @Nullable Double value) {
        return Optional.ofNullable(value).map(known -> key + ": " + degrees(known));
    }

    private static String name(String name) {
        return Quoting.inFlow(Text.of(name).written());
    }

    private static String degrees(double value) {
        return Scalars.plain(Math.round(value * 10) / 10.0);
    }

    private static String metres(double value) {
        return Scalars.plain(Math.round(value * 100) / 100.0);
    }
}
