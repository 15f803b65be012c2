package dev.camwall.protocol.auth;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One way to log in that a camera offers (RFC 7235 2.1). The scheme and the parameters' names are in lower case. */
record Challenge(String scheme, Map<String, String> parameters) {
    private static final Pattern WORD_OR_PARAMETER = Pattern.compile(
            "([^\\s,=\"]++)(?:\\s*+=\\s*+(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"?|([^\\s,]*+)))?", Pattern.DOTALL);
    private static final String SESSION = "-SESS";
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)", Pattern.DOTALL);

    /** Reads one WWW-Authenticate value, which may hold several challenges. */
    static List<Challenge> parse(String header) {
        List<Challenge> found = new ArrayList<>();
        Map<String, String> parameters = new HashMap<>();
        Matcher item = WORD_OR_PARAMETER.matcher(header);
        while (item.find()) {
            String name = item.group(1).toLowerCase(Locale.ROOT);
            if (item.group(2) != null) {
                parameters.putIfAbsent(name, ESCAPE.matcher(item.group(2)).replaceAll("$1"));
            } else if (item.group(3) != null) {
                parameters.putIfAbsent(name, item.group(3));
            } else {
                parameters = new HashMap<>();
                found.add(new Challenge(name, parameters));
            }
        }
        return found;
    }

    /** Empty when absent. */
    String get(String name) {
        return parameters.getOrDefault(name, "");
    }

    boolean isDigest() {
        return scheme.equals("digest");
    }

    /** Higher is better, and 0 is a challenge that cannot be answered. */
    int strength() {
        if (!isDigest()) {
            return scheme.equals("basic") ? 1 : 0;
        }
        if (!parameters.containsKey("nonce")) {
            return 0;
        }
        return switch (hashName()) {
            case "SHA-512/256" -> 4;
            case "SHA-256" -> 3;
            case "MD5" -> 2;
            default -> 0;
        };
    }

    /** As Java names it. */
    String hashName() {
        String name = get("algorithm").toUpperCase(Locale.ROOT).replace(SESSION, "");
        return name.isEmpty() ? "MD5" : name.replace("512-256", "512/256");
    }

    boolean isStale() {
        return get("stale").equalsIgnoreCase("true");
    }

    boolean isMd5() {
        return isDigest() && hashName().equals("MD5");
    }

    /** Whether the nonces go into the secret (RFC 7616 3.4.2). */
    boolean isSession() {
        return get("algorithm").toUpperCase(Locale.ROOT).endsWith(SESSION);
    }

    boolean offersQop(String qop) {
        return List.of(get("qop").toLowerCase(Locale.ROOT).split("[\\s,]+")).contains(qop);
    }
}
