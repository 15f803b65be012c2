package dev.camwall.client.e2e.source;

import com.sun.net.httpserver.HttpExchange;
import dev.camwall.client.e2e.rig.Rig;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * A camera's web server, for one run of its encoder. ffmpeg's own server takes only one viewer, so ffmpeg muxes, and
 * sends each packet here as one datagram. A viewer joins at the next packet.
 */
final class StreamServer implements AutoCloseable {
    enum Format {
        MJPEG("multipart/x-mixed-replace;boundary=ffmpeg", true),
        FLV("video/x-flv", true),
        TS("video/mp2t", false),
        JPEG("image/jpeg", false),
        PNG("image/png", false);

        private final String contentType;
        private final boolean hasHeader;

        Format(String contentType, boolean hasHeader) {
            this.contentType = contentType;
            this.hasHeader = hasHeader;
        }

        String url(int port) {
            return "http://127.0.0.1:" + port + "/" + name().toLowerCase(Locale.ROOT);
        }
    }

    private record Viewer(Format format, BlockingQueue<byte[]> packets) {}

    private static final byte[] END = {};

    private final Map<Format, Datagrams> inputs = new EnumMap<>(Format.class);
    private final Map<Format, byte[]> headers = new EnumMap<>(Format.class);
    private final List<Viewer> viewers = new CopyOnWriteArrayList<>();
    private final Closeable server;
    private boolean ended;
    private boolean closed;

    StreamServer(Rig rig, int port) throws IOException {
        for (Format format : Format.values()) {
            Datagrams input = rig.own(new Datagrams());
            inputs.put(format, input);
            input.receive((packet, from) -> onPacket(format, packet));
        }
        server = Sockets.serveHttp(port, this::reply);
    }

    /** For ffmpeg to write to, with {@code flush_packets}. */
    String input(Format format) {
        return "udp://127.0.0.1:" + inputs.get(format).port() + "?localaddr=127.0.0.1&pkt_size="
                + Datagrams.LARGEST_BYTES;
    }

    /** Ends each reply in good order, and has no stream from then on. */
    synchronized void endStreams() {
        ended = true;
        viewers.forEach(viewer -> viewer.packets.add(END));
    }

    private synchronized void onPacket(Format format, byte[] packet) {
        if (format.hasHeader) {
            headers.putIfAbsent(format, packet);
        }
        viewers.stream().filter(viewer -> viewer.format == format).forEach(viewer -> viewer.packets.add(packet));
    }

    private synchronized boolean join(Viewer viewer) {
        if (headers.containsKey(viewer.format)) {
            viewer.packets.add(headers.get(viewer.format));
        }
        return !ended && viewers.add(viewer);
    }

    private void reply(HttpExchange exchange) throws IOException {
        Format format =
                Format.valueOf(exchange.getRequestURI().getPath().substring(1).toUpperCase(Locale.ROOT));
        Viewer viewer = new Viewer(format, new LinkedBlockingQueue<>());
        try {
            if (join(viewer)) {
                send(viewer, exchange);
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } finally {
            viewers.remove(viewer);
            exchange.close();
        }
    }

    private static void send(Viewer viewer, HttpExchange exchange) throws IOException, InterruptedException {
        exchange.getResponseHeaders().set("Content-Type", viewer.format.contentType);
        OutputStream body = exchange.getResponseBody();
        if (viewer.format.contentType.startsWith("image/")) {
            byte[] still = viewer.packets.take();
            exchange.sendResponseHeaders(200, still.length);
            body.write(still);
            return;
        }
        exchange.sendResponseHeaders(200, 0);
        for (byte[] packet = viewer.packets.take(); packet.length > 0; packet = viewer.packets.take()) {
            body.write(packet);
            body.flush();
        }
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            server.close();
        }
    }
}
