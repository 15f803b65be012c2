package dev.camwall.client.camera.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.e2e.rig.NumberedVideo;
import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Frigate's login, list and clips for the camera "dock", after its source of version 0.18. As there, FFmpeg joins the
 * segments that a clip touches. It writes its own replies, since the JDK's server cannot be given a wrong date.
 */
public final class FrigateMock implements AutoCloseable {
    public static final String PASSWORD = "pä\"ss";

    private static final Pattern LIST = Pattern.compile("GET /api/dock/recordings\\?after=([\\d.]+)&before=([\\d.]+) ");
    private static final Pattern CLIP = Pattern.compile("GET /api/dock/start/([\\d.]+)/end/([\\d.]+)/clip.mp4 ");

    private record Segment(double start, double end, Path file) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Reply(int status, String header, byte[] body) {
        Reply(int status, String text) {
            this(status, "", text.getBytes(UTF_8));
        }
    }

    final List<String> requests = new CopyOnWriteArrayList<>();
    final AtomicInteger clipsToCut = new AtomicInteger();
    volatile int clipStatus = 200;
    volatile String token = "first.jwt";
    /** Blanks that each listed segment is given, to make a list long. */
    volatile int padding;

    private final Rig rig;
    private final Instant origin;
    private final Duration ahead;
    private final ServerSocket server = new ServerSocket();
    private final List<Segment> segments = new CopyOnWriteArrayList<>();

    FrigateMock(Rig rig, Duration ahead) throws IOException {
        this(rig, RecorderSite.ORIGIN, ahead);
    }

    /** Frame 0 was taken at {@code origin}. */
    public FrigateMock(Rig rig, Instant origin, Duration ahead) throws IOException {
        this.origin = origin;
        this.rig = rig;
        this.ahead = ahead;
        server.bind(Rig.FREE_PORT);
        rig.own(this);
        new Thread(this::serve, "frigate").start();
    }

    public String key(String more) {
        return "archive: {kind: frigate, url: 'http://127.0.0.1:%d/', name: dock, username: wall, password: '%s'%s}"
                .formatted(server.getLocalPort(), PASSWORD, more);
    }

    /** In order of time. */
    public void add(int first, int end, String size, String codec) throws IOException {
        Path file = NumberedVideo.encode(rig, rig.file(first + ".mp4"), first, end, size, codec);
        segments.add(new Segment(secondsOf(first), secondsOf(end), file));
    }

    private double secondsOf(int frame) {
        return (double) origin.plusMillis((long) frame * NumberedVideo.FRAME_MILLIS)
                        .plus(ahead)
                        .toEpochMilli()
                / 1000;
    }

    private void serve() {
        while (!server.isClosed()) {
            try (Socket socket = server.accept()) {
                answer(socket.getInputStream(), socket.getOutputStream());
            } catch (IOException hungUp) {
                requests.add("hung up");
            }
        }
    }

    private void answer(InputStream in, OutputStream out) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = in.read();
            if (next < 0) {
                return;
            }
            head.append((char) next);
        }
        requests.add(head.substring(0, head.indexOf("\r")));
        Reply reply = replyTo(head.toString(), in);
        String date = DateTimeFormatter.RFC_1123_DATE_TIME.format(
                Instant.now().plus(ahead).atOffset(ZoneOffset.UTC));
        out.write(("HTTP/1.1 " + reply.status + " X\r\nDate: " + date + "\r\nConnection: close\r\n" + reply.header
                        + "Content-Length: " + reply.body.length + "\r\n\r\n")
                .getBytes(UTF_8));
        boolean cut = CLIP.matcher(head).lookingAt() && clipsToCut.getAndDecrement() > 0;
        out.write(reply.body, 0, cut ? reply.body.length * 4 / 5 : reply.body.length);
    }

    private Reply replyTo(String head, InputStream in) throws IOException {
        Matcher list = LIST.matcher(head);
        Matcher clip = CLIP.matcher(head);
        if (head.startsWith("POST /api/login ")) {
            int length = Integer.parseInt(head.replaceFirst("(?s).*Content-Length: (\\d+).*", "$1"));
            JsonNode login = ServerCalls.JSON.readTree(in.readNBytes(length));
            return login.path("user").asText().equals("wall")
                            && login.path("password").asText().equals(PASSWORD)
                    ? new Reply(200, "Set-Cookie: frigate_token=" + token + "; HttpOnly; Path=/\r\n", new byte[0])
                    : new Reply(401, "{\"message\": \"Login failed\"}");
        } else if (!head.contains("Authorization: Bearer " + token + "\r")) {
            return new Reply(401, "<html>401</html>");
        } else if (list.lookingAt()) {
            return new Reply(
                    200,
                    touching(list).stream()
                            .map(segment -> "{\"id\": \"x\", \"start_time\": %s, \"end_time\": %s, \"motion\": 0}%s"
                                    .formatted(segment.start, segment.end, " ".repeat(padding)))
                            .toList()
                            .toString());
        } else if (clip.lookingAt()) {
            return touching(clip).isEmpty()
                    ? new Reply(400, "{}")
                    : clipStatus == 200 ? join(clip) : new Reply(clipStatus, "");
        }
        return new Reply(404, "{\"detail\": \"Not Found\"}");
    }

    private List<Segment> touching(Matcher times) {
        return segments.stream()
                .filter(segment -> segment.end >= Double.parseDouble(times.group(1))
                        && segment.start <= Double.parseDouble(times.group(2)))
                .toList();
    }

    private Reply join(Matcher times) throws IOException {
        double from = Double.parseDouble(times.group(1));
        double to = Double.parseDouble(times.group(2));
        List<String> lines = new ArrayList<>();
        for (Segment segment : touching(times)) {
            lines.add("file " + segment.file.getFileName());
            if (segment.start < from) {
                lines.add("inpoint " + (int) (from - segment.start));
            }
            if (segment.end > to) {
                lines.add("outpoint " + (int) (to - segment.start));
            }
        }
        Files.write(rig.file("joined.txt"), lines);
        rig.run(
                Map.of(),
                "ffmpeg -nostdin -y -f concat -i joined.txt -c copy -movflags frag_keyframe+empty_moov joined.mp4"
                        .split(" "));
        return new Reply(200, "", Files.readAllBytes(rig.file("joined.mp4")));
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
