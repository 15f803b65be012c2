package dev.camwall.client.soak;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/** The wall's routes, as somebody who sends this header with each request. Any thread. */
record WallApi(String address, String header, String credential) {
    static final ObjectMapper JSON = new ObjectMapper();

    static {
        // Each request closes its connection, so that no idle one counts among the wall's sockets.
        System.setProperty("jdk.httpclient.allowRestrictedHeaders", "connection");
    }

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    WallApi withCookie(String cookie) {
        return new WallApi(address, "Cookie", cookie);
    }

    JsonNode get(String path) throws IOException, InterruptedException {
        return json("GET", path, "");
    }

    JsonNode json(String method, String path, String body) throws IOException, InterruptedException {
        return JSON.readTree(granted(method, path, body).body());
    }

    /** Throws if the wall refuses. */
    HttpResponse<byte[]> granted(String method, String path, String body) throws IOException, InterruptedException {
        HttpResponse<byte[]> reply = HTTP.send(request(method, path, body), HttpResponse.BodyHandlers.ofByteArray());
        if (reply.statusCode() / 100 != 2) {
            throw new IOException(method + " " + path + " answered " + reply.statusCode() + " "
                    + new String(reply.body(), StandardCharsets.UTF_8));
        }
        return reply;
    }

    int status(String method, String path, String body) throws IOException, InterruptedException {
        return HTTP.send(request(method, path, body), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    /** The caller closes it. */
    InputStream stream(String path) throws IOException, InterruptedException {
        return HTTP.send(request("GET", path, ""), HttpResponse.BodyHandlers.ofInputStream())
                .body();
    }

    private HttpRequest request(String method, String path, String body) {
        return HttpRequest.newBuilder(URI.create(address + path.replace(" ", "%20")))
                .timeout(Duration.ofSeconds(20))
                .header("Connection", "close")
                .header("Origin", address)
                .header(header, credential)
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
    }
}
