package dev.camwall.client.api.mqtt;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One wall's topics. They are part of the supported interface. */
record Topics(String prefix, String wall, List<String> groups) {
    private static final Pattern NOT_IN_A_LEVEL = Pattern.compile("[/+#%\\p{C}]");

    String own(String rest) {
        return prefix + "/walls/" + wall + "/" + rest;
    }

    String status() {
        return own("status");
    }

    String view(int screen) {
        return own("screens/" + screen + "/view");
    }

    String camera(String name) {
        return own("cameras/"
                + NOT_IN_A_LEVEL
                        .matcher(name)
                        .replaceAll(found -> URLEncoder.encode(found.group(), StandardCharsets.UTF_8))
                + "/state");
    }

    /** The same for the topics of all cameras, and for all of Home Assistant's. */
    static String family(String topic) {
        return topic.replaceFirst(
                "^(homeassistant/(?=select/|sensor/|binary_sensor/)|[^/]+/walls/[^/]+/cameras/).*", "$1");
    }

    List<String> ofGroups() {
        return groups.stream()
                .map(group -> prefix + "/groups/" + group + "/command")
                .toList();
    }

    List<String> commands() {
        return Stream.concat(Stream.of(own("command"), prefix + "/all/command"), ofGroups().stream())
                .toList();
    }
}
