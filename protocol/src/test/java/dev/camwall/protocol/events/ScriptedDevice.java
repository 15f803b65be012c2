package dev.camwall.protocol.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.onvif.OnvifDevices;
import dev.camwall.protocol.onvif.model.Endpoint;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A device on the JDK's HTTP server, with the messages and hang-ups that a test gives it, and a client for it. */
final class ScriptedDevice implements AutoCloseable {
    final List<String> operations = new CopyOnWriteArrayList<>();
    final Queue<String> waiting = new ConcurrentLinkedQueue<>();
    /** How far the client's clock has been put forward. */
    final AtomicLong skippedNanos = new AtomicLong();

    final OnvifDevice client;
    /** Takes the seconds that a pull asks to wait. */
    volatile IntPredicate hangsUp = seconds -> false;
    /** Pulls are then left open. */
    volatile boolean silent;

    /** The operation that meets an internal error. */
    volatile String failing = "";

    /** Null refuses the request. */
    volatile String topicSet;

    private final Network network = new Network(1, () -> System.nanoTime() + skippedNanos.get());
    private final OnvifDevices devices = new OnvifDevices(network);
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final String[] sources;

    /** A source with {@code ?} after its token has no profile. */
    ScriptedDevice(String... sources) throws IOException {
        this.sources = sources;
        server.createContext("/", this::serve);
        server.start();
        client = devices.at(
                new Endpoint(false, "127.0.0.1", server.getAddress().getPort(), Endpoint.USUAL_PATH),
                null,
                Trust.DEFAULT);
    }

    private void serve(HttpExchange exchange) throws IOException {
        String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        String operation = request.replaceFirst("(?s).*:Body><\\w+:(\\w+).*", "$1");
        operations.add(operation);
        if (silent && operation.equals("PullMessages")) {
            return;
        }
        try (exchange) {
            if (operation.equals("PullMessages")
                    && hangsUp.test(Integer.parseInt(request.replaceFirst("(?s).*>PT(\\d+)S<.*", "$1")))) {
                return;
            }
            String content = answer(operation);
            byte[] reply = ("<Envelope><Body><Reply>" + content + "</Reply></Body></Envelope>").getBytes(UTF_8);
            exchange.sendResponseHeaders(operation.equals(failing) ? 500 : content == null ? 501 : 200, reply.length);
            exchange.getResponseBody().write(reply);
        }
    }

    private String answer(String operation) {
        String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
        return switch (operation) {
            case "GetCapabilities" ->
                "<Capabilities><Media><XAddr>%s</XAddr></Media><Events><XAddr>%s</XAddr></Events></Capabilities>"
                        .formatted(url, url);
            case "GetVideoSources" -> forEachSource("<VideoSources token='#'/>").replace("?", "");
            case "GetProfiles" -> forEachSource("""
                    <Profiles token='p#'><VideoSourceConfiguration token='c#'><SourceToken>#</SourceToken>
                    </VideoSourceConfiguration><VideoEncoderConfiguration token='e#'/></Profiles>""").replaceAll("(?s)<Profiles token='[^']*\\?'.*?</Profiles>", "");
            case "CreatePullPointSubscription" ->
                "<SubscriptionReference><Address>" + url + "</Address></SubscriptionReference>";
            case "GetEventProperties" -> topicSet == null ? null : "<TopicSet>" + topicSet + "</TopicSet>";
            case "PullMessages" ->
                Stream.generate(waiting::poll).takeWhile(each -> each != null).collect(Collectors.joining());
            default -> "";
        };
    }

    private String forEachSource(String template) {
        return Stream.of(sources).map(token -> template.replace("#", token)).collect(Collectors.joining());
    }

    @Override
    public void close() {
        devices.close();
        network.close();
        server.stop(0);
    }
}
