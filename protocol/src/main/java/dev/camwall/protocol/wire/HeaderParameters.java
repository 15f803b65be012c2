package dev.camwall.protocol.wire;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The name=value items of a Session or Transport header, in any order, case, spacing and quoting. */
public final class HeaderParameters {
    private HeaderParameters() {}

    public static Map<String, String> parse(String header) {
        Map<String, String> found = new HashMap<>();
        for (String item : header.split("[;,]")) {
            String[] nameAndValue = item.split("=", 2);
            found.putIfAbsent(
                    nameAndValue[0].trim().toLowerCase(Locale.ROOT),
                    nameAndValue.length == 2 ? nameAndValue[1].replace("\"", "").trim() : "");
        }
        return found;
    }
}
