package dev.camwall.renderer.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.camwall.media.presentation.Point;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.site.content.Bounds;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ViewpointTest {
    private static final Bounds SITE = new Bounds(0, 0, 0, 40, 20, 4);
    private static final Rect TILE = new Rect(100, 50, 800, 450);

    private static Bounds anySite(Random random) {
        float x = random.nextInt(200) - 100;
        float y = random.nextInt(200) - 100;
        float z = random.nextInt(20) - 10;
        float height = random.nextBoolean() ? 0 : random.nextInt(60);
        return new Bounds(x, y, z, x + random.nextInt(300), y + random.nextInt(300), z + height);
    }

    private static Rect anyTile(Random random) {
        return new Rect(random.nextInt(500), random.nextInt(500), 40 + random.nextInt(2000), 40 + random.nextInt(2000));
    }

    private static boolean shows(Projector projector, SitePoint point) {
        Point pixel = projector.pixel(point).orElseThrow();
        return projector.area().contains((int) Math.floor(pixel.x()), (int) Math.floor(pixel.y()));
    }

    private static Projector only(Viewpoint viewpoint) {
        return viewpoint.parts(TILE, SITE).get(0);
    }

    private static void assertAt(Point pixel, double x, double y) {
        assertThat(Math.hypot(pixel.x() - x, pixel.y() - y)).isLessThan(0.01);
    }

    @Property(seed = "11", tries = 200)
    void of_anySiteInAnyTile_showsEveryCorner(@ForAll long seed, @ForAll ViewAngle view) {
        Random random = new Random(seed);
        Bounds site = anySite(random);
        for (Projector projector : Viewpoint.of(view).parts(anyTile(random), site)) {
            for (int i = 0; i < 8; i++) {
                SitePoint corner = new SitePoint(
                        i % 2 == 0 ? site.minX() : site.maxX(),
                        i % 4 < 2 ? site.minY() : site.maxY(),
                        i < 4 ? site.minZ() : site.maxZ());
                assertThat(shows(projector, corner)).as("%s", corner).isTrue();
            }
        }
    }

    @Property(seed = "12", tries = 200)
    void steering_howeverWild_keepsTheSiteInSightAndTheEyeAboveTheFloor(@ForAll long seed, @ForAll ViewAngle view) {
        Random random = new Random(seed);
        Bounds site = anySite(random);
        Rect tile = anyTile(random);
        Viewpoint viewpoint = Viewpoint.of(view);
        for (int step = 0; step < 20; step++) {
            double x = tile.x() + random.nextInt(tile.width());
            double y = tile.y() + random.nextInt(tile.height());
            double right = random.nextGaussian() * 1000;
            double down = random.nextGaussian() * 1000;
            viewpoint = switch (random.nextInt(3)) {
                case 0 -> viewpoint.dragged(tile, site, x, y, right, down);
                case 1 -> viewpoint.slid(tile, site, x, y, right, down);
                default -> viewpoint.zoomed(tile, site, x, y, Math.exp(3 * random.nextGaussian()));
            };
            Projector projector = viewpoint.partAt(tile, site, x, y);
            Aim aim = switch (projector.view()) {
                case TOP -> viewpoint.top();
                case FRONT -> viewpoint.front();
                case SIDE -> viewpoint.side();
                default -> viewpoint.perspective();
            };
            SiteBox box = SiteBox.of(site);
            SitePoint focus = box.centre().plus(box.metres(aim.focus()), 1);
            assertThat(shows(projector, focus)).isTrue();
            assertThat(focus.x()).isBetween(site.minX() - 0.501, site.maxX() + 0.501);
            assertThat(focus.y()).isBetween(site.minY() - 0.501, site.maxY() + 0.501);
            assertThat(focus.z()).isBetween(site.minZ() - 0.501, site.maxZ() + 0.501);
            assertThat(aim.magnification()).isBetween(0.5, 40.0);
            if (projector.view() == ViewAngle.PERSPECTIVE) {
                assertThat(projector.eye().z()).isGreaterThan(projector.floor());
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PERSPECTIVE", "TOP", "FRONT", "SIDE"})
    void zoomedAndSlid_overAPointOfTheFloor_keepItUnderThePointer(ViewAngle view) {
        SitePoint point = new SitePoint(28, 6, 0);
        Viewpoint home = Viewpoint.of(view);
        Point at = only(home).pixel(point).orElseThrow();

        Viewpoint closer = home.zoomed(TILE, SITE, at.x(), at.y(), 3);
        assertThat(only(closer).pixelsPerMetre() / only(home).pixelsPerMetre()).isCloseTo(3, within(1e-9));
        assertAt(only(closer).pixel(point).orElseThrow(), at.x(), at.y());

        Viewpoint slid = closer.slid(TILE, SITE, at.x(), at.y(), -60, 25);
        assertAt(only(slid).pixel(point).orElseThrow(), at.x() - 60, at.y() + 25);
    }

    @ParameterizedTest
    @EnumSource(names = {"PERSPECTIVE", "TOP", "FRONT", "SIDE"})
    void under_anotherPixel_movesThePointThereAlongTheAxesSeen(ViewAngle view) {
        Projector projector = only(Viewpoint.of(view).dragged(TILE, SITE, 400, 300, 70, -20));
        SitePoint from = new SitePoint(10, 5, 3);
        SitePoint to = projector.under(520, 240, from).orElseThrow();
        assertAt(projector.pixel(to).orElseThrow(), 520, 240);
        SitePoint way = to.minus(from);
        double unseen = view == ViewAngle.FRONT ? way.y() : view == ViewAngle.SIDE ? way.x() : way.z();
        assertThat(unseen).isCloseTo(0, within(1e-9));
    }

    @Test
    void under_theSky_isEmpty() {
        Projector level = only(Viewpoint.of(ViewAngle.PERSPECTIVE).dragged(TILE, SITE, 400, 300, 0, -5000));
        assertThat(level.under(500, TILE.y(), new SitePoint(10, 5, 3))).isEmpty();
    }

    @Test
    void headingTowards_aPixelToTheLeftOnThePlan_isWest() {
        Marker marker = new Marker("Door", new SitePoint(20, 10, 3), 0, 30, 60, 5, Marker.State.LIVE, false, false);
        Projector top = only(Viewpoint.of(ViewAngle.TOP));
        assertThat(top.headingTowards(200, 275, marker).orElseThrow()).isCloseTo(270, within(1e-6));
        assertThat(only(Viewpoint.of(ViewAngle.FRONT)).headingTowards(200, 275, marker))
                .isEmpty();
    }

    @Test
    void dragged_inQuad_steersThePartPressedAlone() {
        Viewpoint quad = Viewpoint.of(ViewAngle.QUAD);
        Viewpoint dragged = quad.dragged(TILE, SITE, 200, 400, 500, -300);
        assertThat(dragged.front()).isNotEqualTo(quad.front());
        assertThat(List.of(dragged.perspective(), dragged.top(), dragged.side()))
                .containsExactly(quad.perspective(), quad.top(), quad.side());
    }

    @Test
    void holding_whileTheSiteGrows_keepsTheView() {
        Viewpoint held = Viewpoint.of(ViewAngle.TOP).holding(SITE);
        Bounds grown = new Bounds(0, 0, 0, 60, 20, 4);
        assertThat(held.parts(TILE, grown)).isEqualTo(held.parts(TILE, SITE));
        assertThat(held.holding(null).parts(TILE, grown)).isNotEqualTo(held.parts(TILE, SITE));
    }
}
