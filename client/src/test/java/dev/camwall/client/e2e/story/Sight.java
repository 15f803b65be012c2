package dev.camwall.client.e2e.story;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.e2e.rig.Metrics;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.simulator.card.CounterCard;

/**
 * What one look showed of one camera.
 *
 * @param cameraFrame the frame that the camera was taking just before
 */
public record Sight(String name, JsonNode api, Pixels tile, Metrics metrics, int cameraFrame) {
    /** How far the screen may seem ahead of the camera, which is read first. */
    private static final int MOST_FRAMES_AHEAD = 75;

    public String text(String field) {
        return api.path(field).asText();
    }

    /** Asserts a mark's value in the API and in the metrics. */
    public void assertMark(String field, boolean set) {
        assertThat(text(field)).as(field).isEqualTo(String.valueOf(set));
        assertThat(metrics.ofCamera("camwall_camera_" + field, name)).isEqualTo(set ? 1.0 : 0.0);
    }

    public void assertState(String state) {
        assertThat(text("state")).as("state in %s", api).isEqualTo(state);
        assertThat(metrics.hasState(name, state))
                .as("metric of the state %s", state)
                .isTrue();
        assertThat(metrics.ofCamera("camwall_camera_up", name)).isEqualTo(state.equals("live") ? 1.0 : 0.0);
    }

    /** Live, and undimmed with nothing over it. */
    public void assertLive(int colour) {
        assertState("live");
        assertThat(api.path("error").isNull()).as("no error in %s", api).isTrue();
        assertThat(hasBanner()).as("banner").isFalse();
        ground().assertColour(colour);
    }

    public void assertDown(String state, String cause) {
        assertState(state);
        assertThat(text("error")).startsWith(cause + ": ");
        assertThat(hasBanner()).as("banner").isTrue();
    }

    /** The last picture is still there at half its brightness, and its age is told. */
    public void assertPictureKept(int colour) {
        ground().assertColour((colour >> 1) & 0x7f7f7f);
        assertThat(counter()).as("counter").isNotNegative();
        assertThat(ageSeconds()).isGreaterThan(1);
        assertThat(metrics.ofCamera("camwall_picture_age_seconds", name)).isGreaterThan(1);
    }

    public double ageSeconds() {
        return api.path("picture_age_seconds").asDouble();
    }

    public boolean hasBanner() {
        return tile.middle().shareOf(Pixels.WARNING) > 0.1;
    }

    /** The number on a counter card, or -1 if it is smeared or covered. */
    public int counter() {
        return CounterCard.read(tile::brightnessAt);
    }

    /** The least by which a legible counter trails the camera. */
    public int framesBehind() {
        return Math.floorMod(cameraFrame - counter() + MOST_FRAMES_AHEAD, CounterCard.LOOP_FRAMES) - MOST_FRAMES_AHEAD;
    }

    /** A strip of the picture between the banner and the name. */
    private Pixels ground() {
        return tile.part(0.1, 0.7, 0.9, 0.74);
    }
}
