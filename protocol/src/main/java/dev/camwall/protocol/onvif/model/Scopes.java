package dev.camwall.protocol.onvif.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;

/** The URIs with which a device describes itself, such as {@code onvif://www.onvif.org/name/Front%20door}. */
public record Scopes(List<String> uris) {
    private static final String ONVIF = "onvif://www.onvif.org/";

    public boolean isOnvif() {
        return uris.stream().anyMatch(uri -> uri.startsWith(ONVIF));
    }

    public String name() {
        return valueOf("name/");
    }

    public String hardware() {
        return valueOf("hardware/");
    }

    private String valueOf(String kind) {
        return uris.stream()
                .filter(uri -> uri.startsWith(ONVIF + kind))
                .map(uri -> uri.substring((ONVIF + kind).length()))
                // URLDecoder is for forms: it throws at a lone percent sign, and reads a plus as a blank.
                .map(value -> value.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"))
                .map(value -> URLDecoder.decode(value, UTF_8).strip())
                .findFirst()
                .orElse("");
    }
}
