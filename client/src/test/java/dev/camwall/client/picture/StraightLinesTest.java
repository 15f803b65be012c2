package dev.camwall.client.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.picture.Optics.Pose;
import dev.camwall.client.picture.Optics.Way;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.Lens;
import dev.camwall.renderer.geometry.Dewarp;
import dev.camwall.renderer.geometry.Orbit;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.RenderPath;
import dev.camwall.renderer.scene.Treatment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A board with a grid faces the view squarely, so each line belongs on a known row or column of the screen. */
class StraightLinesTest {
    private static final Size VIEW = new Size(1920, 1080);
    private static final int SPACING = 120;
    private static final double SOFTNESS = 12;
    private static final Map<Lens, Sheet> FILMED = new HashMap<>();

    @AfterAll
    static void forget() {
        FILMED.clear();
    }

    @ParameterizedTest
    @EnumSource(RenderPath.class)
    void grid_throughEachLensOnEachMount_isWithinAPixelOfItsPlace(RenderPath path, TestReporter reporter) {
        double worst = 0;
        // The spare rows keep the mark in the corner of the screen off the tile.
        try (Easel easel = new Easel(path, new Size(VIEW.width(), VIEW.height() + 40))) {
            for (Lens.Mount mount : Lens.Mount.values()) {
                for (Lens.Curve curve : Lens.Curve.values()) {
                    Lens lens = new Lens(mount, curve, 0.51, 0.48, 0.48, 190);
                    Orbit aim = mount == Lens.Mount.WALL ? new Orbit(-35, 20, 90) : new Orbit(125, 52, 90);
                    Projection view = Projection.PLAIN.withDewarp(new Dewarp(lens, DewarpKind.VIRTUAL, List.of(aim)));

                    double error = worstError(easel.set(VIEW.width(), VIEW.height(), view, Treatment.NONE)
                            .show(FILMED.computeIfAbsent(lens, any -> film(lens, aim))));

                    assertThat(error).as("%s", lens).isLessThan(1);
                    worst = Math.max(worst, error);
                }
            }
        }
        reporter.publishEntry("worst error in pixels", Double.toString(worst));
    }

    /** Upright lines are red, and level ones green. */
    private static Sheet film(Lens lens, Orbit aim) {
        Pose pose = Optics.viewOf(lens.mount(), aim);
        Way right = pose.right();
        double focal = Optics.focalPixels(aim, VIEW.width());
        return Sheet.of(Optics.film(lens, 600, 600, 1, way -> {
            double scale = focal / way.dot(pose.ahead());
            return scale < 0
                    ? Rgb.grey(0)
                    : new Rgb(
                            line(VIEW.width() / 2.0 + scale * way.dot(right)),
                            line(VIEW.height() / 2.0 - scale * way.dot(pose.top())),
                            0);
        }));
    }

    private static double line(double pixels) {
        double off = (pixels - SPACING * (Math.floor(pixels / SPACING) + 0.5)) / SOFTNESS;
        return Math.exp(-off * off / 2);
    }

    private static double worstError(Raster shown) {
        double worst = 0;
        for (int along = 0; along < VIEW.width(); along += 23) {
            int at = along;
            for (int from = 0; from < VIEW.width(); from += SPACING) {
                if (at < VIEW.height()) {
                    worst = Math.max(worst, offCentre(from, x -> shown.at(x, at).red()));
                }
                if (from < VIEW.height()) {
                    worst = Math.max(worst, offCentre(from, y -> shown.at(at, y).green()));
                }
            }
        }
        return worst;
    }

    /** How far the light in one spacing is from its middle. With no light it is not a number, which fails. */
    private static double offCentre(int from, IntToDoubleFunction level) {
        double sum = 0;
        double moment = 0;
        for (int i = 0; i < SPACING; i++) {
            double light = level.applyAsDouble(from + i);
            sum += light;
            moment += light * (i + 0.5 - SPACING / 2.0);
        }
        return Math.abs(moment / sum);
    }
}
