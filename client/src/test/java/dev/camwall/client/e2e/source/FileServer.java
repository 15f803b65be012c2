package dev.camwall.client.e2e.source;

import com.sun.net.httpserver.HttpExchange;
import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A web server for the files of a new folder. It goes on serving them when their writer has gone. */
final class FileServer {
    private final int port = Rig.freeEvenPort();
    private final Path folder;
    private final Set<String> served = ConcurrentHashMap.newKeySet();

    FileServer(Rig rig) throws IOException {
        folder = Files.createDirectory(rig.file("web" + port));
        rig.own(Sockets.serveHttp(port, this::reply));
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    /** The file's path for a program that the rig starts. It has no character that ffmpeg would need escaped. */
    String relativePath(String name) {
        return folder.getFileName() + "/" + name;
    }

    String url(String name) {
        return "http://127.0.0.1:" + port + "/" + name;
    }

    boolean hasServed(String name) {
        return served.contains(name);
    }

    private void reply(HttpExchange exchange) throws IOException {
        String name = Path.of(exchange.getRequestURI().getPath()).getFileName().toString();
        try {
            byte[] body = Files.readAllBytes(file(name));
            served.add(name);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        } catch (NoSuchFileException absent) {
            exchange.sendResponseHeaders(404, -1);
        } finally {
            exchange.close();
        }
    }
}
