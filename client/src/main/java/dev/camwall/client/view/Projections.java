package dev.camwall.client.view;

import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Framing;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Lens;
import dev.camwall.renderer.geometry.Dewarp;
import dev.camwall.renderer.geometry.Orbit;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Zoom;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Between the file's words for how a picture is put into a tile, and the renderer's. */
public final class Projections {
    private Projections() {}

    /** A fisheye's is its round picture. */
    public static Projection of(Framing framing) {
        return of(framing, Fisheye.View.of(DewarpKind.ROUND));
    }

    /** The view is null for the camera's own, and means nothing without a fisheye. */
    public static Projection of(Framing framing, Fisheye.@Nullable View view) {
        Fisheye fisheye = framing.fisheye();
        return new Projection(
                framing.aspect(),
                framing.crop(),
                framing.rotate() / 90,
                framing.mirror(),
                framing.fit(),
                Zoom.NONE,
                fisheye == null ? null : dewarp(fisheye.lens(), Objects.requireNonNullElse(view, fisheye.view())));
    }

    private static Dewarp dewarp(Lens lens, Fisheye.View view) {
        List<Orbit> usual = Dewarp.of(lens, view.kind()).aims();
        return new Dewarp(
                lens,
                view.kind(),
                IntStream.range(0, view.aims().size())
                        .mapToObj(part -> completed(view.aims().get(part), usual.get(part)))
                        .toList());
    }

    private static Orbit completed(Fisheye.Aim aim, Orbit usual) {
        return new Orbit(
                Objects.requireNonNullElse(aim.pan(), usual.pan()),
                Objects.requireNonNullElse(aim.tilt(), usual.tilt()),
                Objects.requireNonNullElse(aim.fov(), usual.fov()));
    }

    public static Fisheye.View viewOf(Dewarp dewarp) {
        return new Fisheye.View(
                dewarp.kind(),
                dewarp.aims().stream()
                        .map(aim -> new Fisheye.Aim(aim.pan(), aim.tilt(), aim.fov()))
                        .toList());
    }
}
