package dev.camwall.benchmark.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;

/** Requests to a wall on loopback. */
final class Http {
    private Http() {}

    static String get(String url) {
        try (InputStream reply = URI.create(url).toURL().openStream()) {
            return new String(reply.readAllBytes(), UTF_8);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** Returns the reply, which must be a success. */
    static String send(String method, String url, String json) {
        try {
            HttpURLConnection call = (HttpURLConnection) URI.create(url).toURL().openConnection();
            call.setRequestMethod(method);
            call.setRequestProperty("Content-Type", "application/json");
            call.setDoOutput(true);
            call.getOutputStream().write(json.getBytes(UTF_8));
            try (InputStream reply = call.getInputStream()) {
                return new String(reply.readAllBytes(), UTF_8);
            }
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** With no body. */
    static int status(String method, String url) {
        try {
            HttpURLConnection call = (HttpURLConnection) URI.create(url).toURL().openConnection();
            call.setRequestMethod(method);
            int status = call.getResponseCode();
            call.disconnect();
            return status;
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }
}
