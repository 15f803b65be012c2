package dev.camwall.client.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Reads from a server on loopback. */
public final class Http {
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private static final ObjectMapper JSON = new ObjectMapper();

    private Http() {}

    static HttpResponse<byte[]> ask(int port, String path) throws IOException, InterruptedException {
        return send(port, "GET", path, "");
    }

    static JsonNode json(int port, String method, String path, String body) throws IOException, InterruptedException {
        HttpResponse<byte[]> reply = send(port, method, path, body);
        JsonNode value = JSON.readTree(reply.body());
        assertThat(reply.statusCode()).as("%s %s gave %s", method, path, value).isEqualTo(200);
        return value;
    }

    static HttpResponse<byte[]> send(int port, String method, String path, String body)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .timeout(Patience.LIMIT)
                .method(
                        method,
                        body.isEmpty()
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofString(body))
                .build();
        return CLIENT.send(request, HttpResponse.BodyHandlers.ofByteArray());
    }

    static byte[] get(int port, String path) throws IOException, InterruptedException {
        HttpResponse<byte[]> reply = ask(port, path);
        assertThat(reply.statusCode()).as("status of %s", path).isEqualTo(200);
        return reply.body();
    }

    public static JsonNode getJson(int port, String path) throws IOException, InterruptedException {
        return JSON.readTree(get(port, path));
    }
}
