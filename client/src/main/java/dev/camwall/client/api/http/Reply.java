package dev.camwall.client.api.http;

import dev.camwall.client.api.Json;
import dev.camwall.client.command.Refusal;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;

/** A response. Several connections may be sending one body, so nobody changes it. */
@SuppressWarnings("ArrayRecordComponent")
record Reply(HttpResponseStatus status, Map<String, String> headers, byte[] body) {

    private static final Map<String, String> CAUTIONS = Map.of(
            "cache-control",
            "no-store",
            "x-content-type-options",
            "nosniff",
            "cross-origin-resource-policy",
            "same-origin",
            "content-security-policy",
            "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'; form-action 'none'; base-uri 'none'");

    static Reply of(HttpResponseStatus status, String type, byte[] body) {
        return new Reply(status, Map.of("content-type", type), body);
    }

    static Reply text(String type, String body) {
        return of(HttpResponseStatus.OK, type + "; charset=utf-8", body.getBytes(StandardCharsets.UTF_8));
    }

    static Reply json(Object document) {
        return json(HttpResponseStatus.OK, document);
    }

    private static Reply json(HttpResponseStatus status, Object document) {
        return of(status, "application/json", (Json.write(document) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    static Reply error(HttpResponseStatus status, String message) {
        return json(status, Map.of("error", message));
    }

    static Reply of(Refusal refusal) {
        return error(
                switch (refusal.kind()) {
                    case MALFORMED -> HttpResponseStatus.BAD_REQUEST;
                    case UNKNOWN -> HttpResponseStatus.NOT_FOUND;
                    case IMPOSSIBLE -> HttpResponseStatus.CONFLICT;
                    case BUSY -> HttpResponseStatus.TOO_MANY_REQUESTS;
                    case UNAVAILABLE -> HttpResponseStatus.SERVICE_UNAVAILABLE;
                },
                String.valueOf(refusal.getMessage()));
    }

    Reply with(String header, String value) {
        Map<String, String> more = new TreeMap<>(headers);
        more.put(header, value);
        return new Reply(status, more, body);
    }

    /** Without a length. */
    HttpResponse head() {
        HttpResponse head = new DefaultHttpResponse(HttpVersion.HTTP_1_1, status);
        CAUTIONS.forEach(head.headers()::set);
        headers.forEach(head.headers()::set);
        return head;
    }
}
