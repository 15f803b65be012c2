package dev.camwall.client.soak;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;

/** What the wall says of one camera. */
record Sighting(JsonNode fields) {
    /** In the file's order. */
    static List<Sighting> all(WallApi api) throws IOException, InterruptedException {
        return api.get("/api/cameras").valueStream().map(Sighting::new).toList();
    }

    static Sighting of(WallApi api, String camera) throws IOException, InterruptedException {
        return among(all(api), camera);
    }

    static Sighting among(List<Sighting> all, String camera) {
        return all.stream()
                .filter(seen -> seen.field("name").equals(camera))
                .findFirst()
                .orElseThrow();
    }

    /** A tile stays live for a while on an old picture, so the state alone does not prove a recovery. */
    boolean isLiveWithin(double seconds) {
        return field("state").equals("live") && ageSeconds() < seconds;
    }

    double ageSeconds() {
        return fields.path("picture_age_seconds").asDouble(Double.NaN);
    }

    /** Whether its tile has more than a name drawn over the picture. */
    boolean isMarked() {
        return field("active").equals("true")
                || field("unstable").equals("true")
                || field("identical_picture").equals("true")
                || !field("tampered").equals("null");
    }

    /** Such as {@code h264 640x360}. */
    String format() {
        return field("codec") + " " + field("width") + "x" + field("height");
    }

    String field(String name) {
        return fields.required(name).asText();
    }
}
