package dev.camwall.client.e2e.source;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.e2e.rig.Metrics;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.renderer.overlay.Theme;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * One camera at one time: the API and the metrics, and then its tile.
 *
 * <p>Each time is taken before its reading and the screenshot comes last, so a slow test can only make a picture seem
 * newer than it was.
 */
record Sample(double askedSeconds, Claim api, Claim metric, boolean up, boolean unstable, String state, Tile tile) {
    record Claim(boolean live, boolean identical) {}

    /** @param amberBand it has an amber frame and top band, and its middle is neither covered nor dimmed */
    record Tile(double shotSeconds, OptionalDouble capturedSeconds, boolean greenDot, boolean amberBand) {
        static Tile of(double shotSeconds, Pixels tile) {
            // The gaps between tiles shift each by a pixel or two, and the band may be a quarter of the tile high.
            Pixels middle = tile.part(0.25, 0.28, 0.75, 0.75);
            boolean amberBand = tile.part(0, 0.4, 0.04, 0.6).has(Pixels.WARNING)
                    && tile.part(0.05, 0.04, 0.95, 0.12).shareOf(Pixels.WARNING) > 0.3
                    && !middle.has(Pixels.WARNING)
                    && middle.has(0xFFFFFF);
            return new Tile(
                    shotSeconds, TimeCard.read(tile), tile.part(0, 0.7, 0.2, 1).has(Theme.LIVE), amberBand);
        }

        /** Infinite if it shows no picture. */
        double ageAt(double seconds) {
            return seconds - capturedSeconds.orElse(Double.NEGATIVE_INFINITY);
        }

        double ageSeconds() {
            return ageAt(shotSeconds);
        }
    }

    static Sample of(double askedSeconds, JsonNode camera, Metrics metrics, Tile tile) {
        String name = camera.get("name").asText();
        return new Sample(
                askedSeconds,
                new Claim(
                        camera.get("state").asText().equals("live"),
                        camera.get("identical_picture").asBoolean()),
                new Claim(
                        metrics.hasState(name, "live"),
                        metrics.ofCamera("camwall_camera_identical_picture", name) == 1),
                metrics.ofCamera("camwall_camera_up", name) == 1,
                camera.path("unstable").asBoolean(),
                camera.get("state").asText()
                        + (camera.hasNonNull("error")
                                ? " (" + camera.get("error").asText() + ")"
                                : ""),
                tile);
    }

    boolean isOffline() {
        return state.startsWith("offline");
    }

    boolean anySaysLive() {
        return tile.greenDot || api.live || metric.live || up;
    }

    /** A frozen or unstable camera keeps the state {@code live}, and loses the dot. */
    boolean allAgree() {
        boolean marked = api.identical || unstable;
        return api.equals(metric) && tile.greenDot == (api.live && !marked) && (up == api.live || (marked && !up));
    }

    /** Without the picture's age, so that a run of like samples can be told in one line. */
    String claims() {
        return String.format(
                Locale.ROOT,
                "%s, API %s%s%s, state metric %s, up %d",
                tile.greenDot ? "green dot" : tile.amberBand ? "amber band" : "no dot",
                state,
                api.identical ? " identical" : "",
                unstable ? " unstable" : "",
                metric.live ? "live" : "not live",
                up ? 1 : 0);
    }
}
