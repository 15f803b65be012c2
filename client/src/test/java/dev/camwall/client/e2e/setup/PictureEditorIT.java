package dev.camwall.client.e2e.setup;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static dev.camwall.client.e2e.rig.Patience.throughout;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Walls;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Chromium;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Quarters;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.config.model.Fisheye;
import dev.camwall.media.presentation.Lens;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Base64;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What is drawn in a real browser lands where the wall's own pixels say it should. */
@Tag("slow")
class PictureEditorIT {
    private static final int MASKED = 0x303030;
    private static final String OVERLAY = "cw-figure-overlay";
    private static final String ARROW_RIGHT = "\uE014";
    private static final String DELETE = "\uE017";

    @RegisterExtension
    final Rig rig = new Rig();

    private Chromium page;

    @Test
    void drawing_landsOnTheWallAndLiftsNoSavedMask() throws Exception {
        Camwall wall = Camwall.headless(
                rig,
                new WallFile()
                        .byDefault("fisheye: {mount: wall, fov: 160}")
                        .camera("Yard", "file:" + Quarters.raw(rig), "raw: {format: rgb24, size: 256x192, fps: 10}")
                        .with("users: [{name: Installer, role: admin, token: admin-token}]"));
        page = new Chromium(rig, 1200, 900);
        page.open("http://127.0.0.1:" + wall.port() + "/setup");
        page.evaluate("fetch('api/session', {method: 'POST', body: JSON.stringify({token: 'admin-token'})})");
        page.open("http://127.0.0.1:" + wall.port() + "/setup");
        page.click("Picture");

        aMaskIsDrawnWhereItIsPutInEveryOrientation();
        aTurnedMirroredAndCroppedTileHasItsMask();
        theCircleKeepsTheRestOfTheInheritedLens();
        aSavedMaskStaysInTheEditor();
        thePictureIsAskedForOnlyWhileShownAndEndsNotLive(wall);
    }

    /** It ends turned by 90 degrees and mirrored, which swaps x and y. */
    private void aMaskIsDrawnWhereItIsPutInEveryOrientation() throws Exception {
        int[] quartersAtTopLeft = {2, 3, 1, 0, 1, 3, 2, 0};
        int[] quartersAtTopRight = {0, 2, 3, 1, 0, 1, 3, 2};
        for (int step = 0; step < 8; step++) {
            page.click("Crop and turn");
            if (step == 4) {
                page.clickOn(".controls input[type=checkbox]");
            } else {
                page.click("Turn right");
            }
            page.click("Privacy masks");
            int left = quartersAtTopLeft[step];
            int right = quartersAtTopRight[step];
            eventually(() -> {
                Pixels whole = canvas("whole");
                whole.part(0.1, 0.1, 0.4, 0.4).assertColour(Quarters.colour(left));
                whole.part(0.6, 0.1, 0.9, 0.4).assertColour(Quarters.colour(right));
            });

            page.dragAcross(OVERLAY, 0.1, 0.2, 0.4, 0.7);

            eventually(() -> assertMasks(canvas("result"), 0.1, 0.2, 0.4, 0.7));
            page.click("Remove mask 1");
        }
    }

    private void aTurnedMirroredAndCroppedTileHasItsMask() throws Exception {
        page.click("Add a mask");
        eventually(() -> assertThat(focused()).isEqualTo("Mask 1, 45% across and 45% down"));
        for (int presses = 0; presses < 10; presses++) {
            page.press(ARROW_RIGHT);
        }
        assertThat(focused()).isEqualTo("Mask 1, 55% across and 45% down");
        page.click("Crop and turn");
        page.dragAcross(OVERLAY, 0.2, 0.2, 0.8, 0.7);
        page.click("Fisheye");
        // The picture is 4:3 and lies on its side, so the circle's radius is 3/8 of the way down.
        page.dragAcross(OVERLAY, 0.5, 0.5, 0.45, 0.55);
        page.dragAcross(OVERLAY, 0.45, 0.925, 0.45, 0.85);
        page.click("Save");

        eventually(() -> {
            Pixels tile = page.fetchPng("snapshot.png").picture(0.75 * 0.6 / 0.5);
            assertMasks(tile, 0.2 / 0.6, 0.1 / 0.5, 0.5 / 0.6, 0.4 / 0.5);
            tile.part(0.1, 0.2, 0.25, 0.5).assertColour(Quarters.colour(0));
            tile.part(0.1, 0.65, 0.25, 0.8).assertColour(Quarters.colour(1));
        });
    }

    private void theCircleKeepsTheRestOfTheInheritedLens() throws Exception {
        Fisheye fisheye = Walls.load(Files.readString(rig.file("wall.yaml")))
                .cameras()
                .get(0)
                .framing()
                .fisheye();
        Offset<Double> pixel = Offset.offset(0.01);
        assertThat(fisheye.lens().mount()).isEqualTo(Lens.Mount.WALL);
        assertThat(fisheye.lens().fov()).isEqualTo(160);
        assertThat(fisheye.lens().centreX()).isCloseTo(0.55, pixel);
        assertThat(fisheye.lens().centreY()).isCloseTo(0.45, pixel);
        assertThat(fisheye.lens().radius()).isCloseTo(0.4, pixel);
    }

    private void aSavedMaskStaysInTheEditor() throws Exception {
        page.click("Picture");
        page.clickOn(OVERLAY + " button.whole");
        page.press(DELETE);
        page.sees(OVERLAY + " button");
        page.click("Crop and turn");
        page.click("Show it all");

        eventually(() -> assertMasks(canvas("result"), 0.4, 0.3, 0.7, 0.6));
        assertMasks(canvas("whole"), 0.4, 0.3, 0.7, 0.6);
    }

    private void thePictureIsAskedForOnlyWhileShownAndEndsNotLive(Camwall wall) throws Exception {
        page.press(Chromium.ESCAPE);
        page.click("Discard them");
        page.sees("dialog");
        page.evaluate("window.closedAt = performance.now(), performance.clearResourceTimings()");
        String asked = "performance.getEntriesByType('resource')"
                + ".filter(each => each.name.includes('.jpg') && each.startTime > closedAt).length";
        throughout(
                Duration.ofMillis(1200),
                () -> assertThat(page.evaluate(asked).asInt()).isZero());

        Files.writeString(
                rig.file("wall.yaml"),
                Files.readString(rig.file("wall.yaml")).replace("stale_after: 1h", "stale_after: 1s"));
        page.evaluate("fetch('api/reload', {method: 'POST'})");
        page.click("Picture");
        page.sees(".whole [role=status] .tag", "Live");
        wall.process().close();
        page.sees(".whole [role=status] .tag", "Not live");
    }

    /** Grey just inside each edge, and not just outside it. A mask is drawn a few pixels larger than given. */
    private static void assertMasks(Pixels picture, double left, double top, double right, double bottom) {
        picture.part(left + 0.03, top + 0.03, right - 0.03, bottom - 0.03).assertColour(MASKED);
        double near = 0.06;
        double far = 0.09;
        assertThat(picture.part(left - far, top, left - near, bottom).has(MASKED))
                .isFalse();
        assertThat(picture.part(right + near, top, right + far, bottom).has(MASKED))
                .isFalse();
        assertThat(picture.part(left, top - far, right, top - near).has(MASKED)).isFalse();
        assertThat(picture.part(left, bottom + near, right, bottom + far).has(MASKED))
                .isFalse();
    }

    private String focused() throws Exception {
        return page.evaluate("document.activeElement.ariaLabel").asText();
    }

    private Pixels canvas(String which) throws Exception {
        String png = "document.querySelector('cw-live-picture." + which + " canvas').toDataURL().split(',')[1]";
        return Pixels.ofPng(Base64.getDecoder().decode(page.evaluate(png).asText()));
    }
}
