package dev.camwall.protocol.url;

import dev.camwall.protocol.wire.Headers;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Resolves the control attributes of an SDP. Cameras expect plain joining of text: the rules of RFC 3986 would lose the
 * query and the last segment. The results only name things on the open connection, and are never dialled.
 */
public final class ControlUrls {
    private static final Pattern SCHEMES = Pattern.compile("(?i)(?:rtsps?://)?(rtsps?://)(?:[^/?]*@)?");
    private static final Pattern AUTHORITY = Pattern.compile("(?:\\[[^\\]/]+]|[\\w.-]+)(?::\\d+)?(?=[/?]|$)");

    private final String base;

    public ControlUrls(RtspUrl request, Headers describeReply) {
        String given = describeReply.first("Content-Base");
        base = repair(given.isEmpty() ? describeReply.first("Content-Location") : given, request);
    }

    private static String repair(String given, RtspUrl request) {
        if (given.startsWith("/")) {
            return request.origin() + given;
        }
        Matcher schemes = SCHEMES.matcher(given);
        boolean hasScheme = schemes.lookingAt();
        String rest = hasScheme ? given.substring(schemes.end()) : given;
        Matcher authority = AUTHORITY.matcher(rest);
        if (!authority.lookingAt()) {
            return request.text();
        }
        if (hasScheme) {
            return schemes.group(1) + rest;
        }
        boolean startsWithHost =
                rest.startsWith(request.host()) || authority.group().matches("[\\d.]{7,}|.*:.*");
        return startsWithHost ? (request.isSecure() ? "rtsps://" : "rtsp://") + rest : request.text();
    }

    public String base() {
        return base;
    }

    public String resolve(String control) {
        if (control.isEmpty() || control.equals("*")) {
            return base;
        }
        Matcher schemes = SCHEMES.matcher(control);
        if (schemes.lookingAt()) {
            return schemes.group(1) + control.substring(schemes.end());
        }
        if (control.startsWith("?")) {
            return base + control;
        }
        return base + (base.endsWith("/") ? "" : "/") + control.substring(control.startsWith("/") ? 1 : 0);
    }
}
