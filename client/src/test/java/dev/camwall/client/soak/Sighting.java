package dev.camwall.client.soak;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** What the wall says of one camera. */
record Sighting(Map<String, String> fields) {
    /** Reads the body of {@code /api/cameras}. */
    static List<Sighting> parse(String json) throws IOException {
        List<Sighting> cameras = new ArrayList<>();
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.START_OBJECT) {
                Map<String, String> fields = new TreeMap<>();
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    parser.nextToken();
                    fields.put(parser.currentName(), parser.getText());
                    parser.skipChildren();
                }
                cameras.add(new Sighting(fields));
            }
        }
        return cameras;
    }

    /** A tile stays live for a while on an old picture, so the state alone does not prove a recovery. */
    boolean isLiveWithin(double seconds) {
        return field("state").equals("live") && Double.parseDouble(field("picture_age_seconds")) < seconds;
    }

    /** Such as {@code h264 640x360}. */
    String format() {
        return field("codec") + " " + field("width") + "x" + field("height");
    }

    String field(String name) {
        return Objects.requireNonNull(fields.get(name), name);
    }
}
