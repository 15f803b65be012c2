package dev.camwall.client.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.remote.Refusal;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;

/** A response. Several connections may be sending one body, so nobody changes it. */
@SuppressWarnings("ArrayRecordComponent")
record Reply(HttpResponseStatus status, Map<String, String> headers, byte[] body) {
    /** Writes one JSON value. */
    interface Json {
        void writeTo(JsonGenerator out) throws IOException;
    }

    private static final JsonFactory JSON = new JsonFactory();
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

    static Reply json(JsonNode value) {
        return json(HttpResponseStatus.OK, out -> out.writeRawValue(value.toString()));
    }

    static Reply json(HttpResponseStatus status, Json value) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try (JsonGenerator out = JSON.createGenerator(body)) {
            value.writeTo(out);
            out.writeRaw('\n');
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return of(status, "application/json", body.toByteArray());
    }

    static Reply error(HttpResponseStatus status, String message) {
        return json(status, out -> {
            out.writeStartObject();
            out.writeStringField("error", message);
            out.writeEndObject();
        });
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
