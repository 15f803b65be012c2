package dev.camwall.simulator.device;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** What a device says that it is. */
public record Identity(String name, String maker, String model, UUID id, boolean steerable) {
    private static final String SCOPE = "onvif://www.onvif.org/";

    public String serialNumber() {
        return "SIM" + id.toString().substring(0, 8).toUpperCase(Locale.ROOT);
    }

    public String endpointReference() {
        return "urn:uuid:" + id;
    }

    public String hostname() {
        String label =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
        return label.isEmpty() ? "camera" : label;
    }

    /** ONVIF Core 7.3.2.2. */
    public List<String> scopes() {
        List<String> scopes = new ArrayList<>(List.of(SCOPE + "Profile/Streaming", SCOPE + "type/video_encoder"));
        if (steerable) {
            scopes.add(SCOPE + "type/ptz");
        }
        scopes.add(SCOPE + "name/" + encoded(name));
        scopes.add(SCOPE + "hardware/" + encoded(model));
        return scopes;
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
