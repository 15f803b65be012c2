package dev.camwall.client.e2e.rig;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** GStreamer's RTSP server, showing four coloured quarters in several codecs to those who pass its Digest login. */
public record GstServer(String address, int port) {
    public static final String USERNAME = "viewer";
    public static final String PASSWORD = "k3y@Ho#le%zq!";

    public static GstServer start(Rig rig) throws IOException {
        return start(rig, List.of(), "127.0.0.1");
    }

    /** The prefix is a command that runs the server, such as one that enters a network namespace. */
    public static GstServer start(Rig rig, List<String> prefix, String address) throws IOException {
        Path script = rig.file("rtsp_server.py");
        try (InputStream source = GstServer.class.getResourceAsStream("rtsp_server.py")) {
            Files.copy(source, script);
        }
        // Only the system's Python sees the system's GStreamer bindings.
        Stream<String> command = Stream.of(
                "/usr/bin/python3",
                script.toString(),
                address,
                Quarters.raw(rig).toString(),
                String.valueOf(Quarters.WIDTH),
                String.valueOf(Quarters.HEIGHT),
                USERNAME,
                PASSWORD);
        Child server =
                rig.start(Map.of(), Stream.concat(prefix.stream(), command).toList());
        return new GstServer(address, Integer.parseInt(server.awaitOutput("(?m)^port (\\d+)\\n")));
    }

    /** The script lists the codecs. */
    public String url(String codec) {
        return "rtsp://" + address + ":" + port + "/" + codec;
    }

    /** With the password pasted in as it is, unescaped. */
    public String url(String codec, String password) {
        return url(codec).replace("://", "://" + USERNAME + ":" + password + "@");
    }
}
