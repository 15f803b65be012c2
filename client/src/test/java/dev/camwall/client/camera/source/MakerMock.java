package dev.camwall.client.camera.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.camwall.client.e2e.rig.NumberedVideo;
import dev.camwall.media.archive.Span;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The web API and the RTSP playback of a Hikvision or Dahua recorder's second channel, as others have described them. Each
 * picture ends in the Unix milliseconds at which it was really taken. It sends as fast as it can, unless it is given
 * {@link #video}.
 */
final class MakerMock implements AutoCloseable {
    static final int FRAME_MILLIS = 200;

    private static final int GOP_MILLIS = 2000;
    private static final String START_CODE = "\0\0\0\1";
    private static final int PAGE = 40;
    private static final String CHALLENGE = "Digest realm=\"nvr\", nonce=\"abc\"";
    private static final String SDP = """
            v=0\r
            m=video 0 RTP/AVP 96\r
            a=rtpmap:96 H264/90000\r
            a=fmtp:96 sprop-parameter-sets=Z0IAHtr5,aM44gA==\r
            a=control:trackID=1\r
            """;

    /** By the true time, oldest first. */
    final List<Span> files = new CopyOnWriteArrayList<>();

    final List<String> requests = new CopyOnWriteArrayList<>();
    final AtomicInteger refusedLogins = new AtomicInteger();
    final AtomicInteger openFinders = new AtomicInteger();
    volatile ZoneId zone = ZoneOffset.UTC;
    volatile Duration clockOffset = Duration.ZERO;

    /** Hikvision's Z then marks local time. */
    volatile boolean localAsUtc;

    /** What follows Hikvision's local time, in place of its true offset. */
    volatile @Nullable String afterLocalTime;

    /** How much later than asked it starts to play. */
    volatile Duration missesBy = Duration.ZERO;

    volatile boolean wantsBraces;
    volatile boolean ignoresPosition;
    volatile boolean ignoresRange;
    volatile int describeStatus = 200;

    /** The next session hangs up after so many pictures. */
    volatile int hangUpAfter = Integer.MAX_VALUE;

    /** Each picture goes in a pack of an MPEG program stream. */
    volatile boolean programStream;

    /** Real pictures, with a key frame each second, which it sends in real time. The first starts the first file. */
    volatile List<String> video = List.of();

    /** Hears of each admitted request to the web API before it is answered. */
    volatile Consumer<String> beforeReply = request -> {};

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer web = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final ServerSocket rtsp = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final Map<String, Deque<Span>> finders = new ConcurrentHashMap<>();

    MakerMock() throws IOException {
        web.createContext("/", this::serveWeb);
        web.start();
        var unused = threads.submit(() -> {
            while (true) {
                Socket socket = rtsp.accept();
                var unusedToo = threads.submit(() -> serveRtsp(socket));
            }
        });
    }

    String webUrl() {
        return "http://127.0.0.1:" + web.getAddress().getPort();
    }

    String rtspUrl() {
        return "rtsp://127.0.0.1:" + rtsp.getLocalPort();
    }

    private boolean admits(String method, @Nullable String authorization) {
        if (authorization == null) {
            return false;
        }
        String expected =
                md5(md5("admin:nvr:secret") + ":abc:" + md5(method + ":" + find(authorization, "uri=\"(.*?)\"")));
        boolean right = find(authorization, "response=\"(.*?)\"").equals(expected);
        refusedLogins.addAndGet(right ? 0 : 1);
        return right;
    }

    private void serveWeb(HttpExchange exchange) throws IOException {
        try (exchange) {
            String request = URLDecoder.decode(exchange.getRequestURI().toString(), UTF_8) + " "
                    + new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            // Keeping the connection would cost each request a delayed acknowledgement.
            exchange.getResponseHeaders().add("Connection", "close");
            if (!admits(
                    exchange.getRequestMethod(), exchange.getRequestHeaders().getFirst("Authorization"))) {
                exchange.getResponseHeaders().add("WWW-Authenticate", CHALLENGE);
                exchange.sendResponseHeaders(401, -1);
                return;
            }
            requests.add(request);
            beforeReply.accept(request);
            String reply = request.startsWith("/ISAPI") ? isapi(request) : cgi(request);
            exchange.sendResponseHeaders(reply.startsWith("Error") ? 400 : 200, reply.length());
            exchange.getResponseBody().write(reply.getBytes(UTF_8));
        }
    }

    private String isapi(String request) {
        if (request.startsWith("/ISAPI/System/time")) {
            return "<Time><localTime>" + write(Instant.now(), zone, "uuuu-MM-dd'T'HH:mm:ss")
                    + Objects.requireNonNullElse(afterLocalTime, write(Instant.now(), zone, "xxx") + "</localTime>")
                    + "</Time>";
        } else if (wantsBraces != request.contains("<searchID>{")) {
            return "Error";
        }
        String form = "uuuu-MM-dd'T'HH:mm:ss'Z'";
        ZoneId written = localAsUtc ? zone : ZoneOffset.UTC;
        List<Span> found = request.contains("<trackID>201<")
                ? between(find(request, "<startTime>(.*?)<"), find(request, "<endTime>(.*?)<"), written, form)
                : List.of();
        int from = ignoresPosition ? 0 : Integer.parseInt(find(request, "<searchResultPostion>(\\d+)"));
        String status = found.isEmpty() ? "NO MATCHES" : from + PAGE < found.size() ? "MORE" : "OK";
        return "<CMSearchResult xmlns='http://www.hikvision.com/ver20/XMLSchema'><responseStatus>true</responseStatus>"
                + "<responseStatusStrg>" + status + "</responseStatusStrg><matchList>"
                + found.stream()
                        .skip(from)
                        .limit(PAGE)
                        .map(file -> "<searchMatchItem><trackID>201</trackID><timeSpan><startTime>"
                                + write(file.start(), written, form) + "</startTime><endTime>"
                                + write(file.end(), written, form) + "</endTime></timeSpan><mediaSegmentDescriptor>"
                                + "<playbackURI>" + rtspUrl() + "/Streaming/tracks/201?a=1&b=2</playbackURI>"
                                + "</mediaSegmentDescriptor></searchMatchItem>")
                        .collect(Collectors.joining())
                + "</matchList></CMSearchResult>";
    }

    private String cgi(String request) {
        String form = "uuuu-MM-dd HH:mm:ss";
        String finder = find(request, "object=(\\d+)");
        return switch (find(request, "action=([\\w.]+)")) {
            case "getCurrentTime" -> "result=" + write(Instant.now(), zone, form) + "\r\n";
            case "getConfig" -> request.contains("RTSP") ? "table.RTSP.Port=" + rtsp.getLocalPort() + "\r\n" : "Error";
            case "factory.create" -> {
                openFinders.incrementAndGet();
                yield "result=" + requests.size() + "\r\n";
            }
            case "findFile" -> {
                List<Span> found =
                        between(find(request, "StartTime=(.{19})"), find(request, "EndTime=(.{19})"), zone, form);
                finders.put(finder, new ArrayDeque<>(found));
                yield found.isEmpty() || !request.contains("Channel=2&") ? "Error\r\nBad Request!\r\n" : "OK\r\n";
            }
            case "findNextFile" -> {
                StringBuilder items = new StringBuilder();
                int count = 0;
                for (; count < PAGE && !finders.get(finder).isEmpty(); count++) {
                    Span file = finders.get(finder).remove();
                    items.append("items[" + count + "].StartTime=" + write(file.start(), zone, form) + "\r\n");
                    items.append("items[" + count + "].EndTime=" + write(file.end(), zone, form) + "\r\n");
                }
                yield "found=" + count + "\r\n" + items;
            }
            case "destroy" -> {
                openFinders.decrementAndGet();
                yield "OK\r\n";
            }
            default -> "OK\r\n";
        };
    }

    /** It compares times as they are written. */
    private List<Span> between(String from, String to, ZoneId written, String form) {
        return files.stream()
                .filter(file -> write(file.start(), written, form).compareTo(to) < 0
                        && write(file.end(), written, form).compareTo(from) > 0)
                .toList();
    }

    private Void serveRtsp(Socket socket) throws IOException {
        try (socket) {
            BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
            OutputStream out = socket.getOutputStream();
            String described = "";
            while (true) {
                skipReports(in);
                String head = in.lines().takeWhile(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
                String method = head.split(" ", 2)[0];
                if (head.isEmpty()) {
                    return null;
                } else if (!admits(method, head.contains("Authorization") ? head : null)) {
                    reply(out, head, 401, "WWW-Authenticate: " + CHALLENGE, "");
                } else if (method.equals("DESCRIBE")) {
                    described = head;
                    requests.add(head);
                    reply(
                            out,
                            head,
                            describeStatus,
                            "Content-Type: application/sdp",
                            programStream ? SDP.replace("H264", "PS") : SDP);
                } else if (!method.equals("PLAY")) {
                    reply(out, head, 200, "Session: 1\r\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1", "");
                } else if (!play(out, described, head)) {
                    return null;
                }
            }
        }
    }

    /** A session in real time lasts long enough for RTCP. The last line's LF may still be unread. */
    private static void skipReports(BufferedReader in) throws IOException {
        for (in.mark(2); in.read() == '$'; in.mark(2)) {
            in.read();
            for (int left = in.read() << 8 | in.read(); left > 0; left--) {
                in.read();
            }
        }
        in.reset();
    }

    /** It starts at a key frame, says where, and falls silent at the first gap. Returns false to hang up. */
    private boolean play(OutputStream out, String described, String head) throws IOException {
        boolean dahua = described.contains("/cam/playback?channel=2&");
        Instant asked = head.contains("clock=") && !ignoresRange
                ? read(find(head, "clock=([\\dT]+)"), ZoneOffset.UTC)
                : read(find(described, "starttime=([\\d_T]+)"), dahua || localAsUtc ? zone : ZoneOffset.UTC);
        Optional<Span> recording = Span.merged(files, Duration.ZERO).stream()
                .filter(each -> each.end().isAfter(asked.plusSeconds(1)))
                .findFirst();
        if (recording.isEmpty() || !(dahua || described.contains("/Streaming/tracks/201?"))) {
            reply(out, head, 404, "Session: 1", "");
            return true;
        }
        int gop = video.isEmpty() ? GOP_MILLIS : 1000;
        long first = Math.max(
                recording.get().start().toEpochMilli(), asked.plus(missesBy).toEpochMilli() / gop * gop);
        String start = write(Instant.ofEpochMilli(first), localAsUtc ? zone : ZoneOffset.UTC, "uuuuMMdd'T'HHmmss'Z'");
        reply(out, head, 200, "Range: clock=" + start + "-", "");
        int most = hangUpAfter;
        hangUpAfter = Integer.MAX_VALUE;
        long end = recording.get().end().toEpochMilli();
        if (!video.isEmpty()) {
            var unused = threads.submit(() -> sendInRealTime(new Sender(out, first), end));
            return true;
        }
        Sender sender = new Sender(out, first);
        for (long millis = first; millis < end; millis += FRAME_MILLIS) {
            if (most-- == 0) {
                return false;
            }
            sender.send(millis, START_CODE + (millis % GOP_MILLIS == 0 ? "e\210\204" : "A\232 ") + millis);
        }
        return true;
    }

    private Void sendInRealTime(Sender sender, long end) throws IOException, InterruptedException {
        long began = System.nanoTime();
        for (long millis = sender.first; millis < end; millis += NumberedVideo.FRAME_MILLIS) {
            TimeUnit.NANOSECONDS.sleep(began + (millis - sender.first) * 1_000_000 - System.nanoTime());
            sender.send(
                    millis,
                    video.get((int) (millis - files.get(0).start().toEpochMilli()) / NumberedVideo.FRAME_MILLIS));
        }
        return null;
    }

    /** One session's packets. Bytes have one char each. */
    private final class Sender {
        private final OutputStream out;
        private final long first;
        private int sequence;

        Sender(OutputStream out, long first) {
            this.out = out;
            this.first = first;
        }

        void send(long millis, String picture) throws IOException {
            int ticks = (int) (millis - first) * 90;
            String[] payloads = programStream
                    ? new String[] {pack(900_000 + ticks, picture)}
                    : picture.substring(START_CODE.length()).split("\0?\0\0\1", -1);
            for (int i = 0; i < payloads.length; i++) {
                out.write(ByteBuffer.allocate(16 + payloads[i].length())
                        .putInt('$' << 24 | (12 + payloads[i].length()))
                        .putInt((i == payloads.length - 1 ? 0x80E0_0000 : 0x8060_0000) | (sequence++ & 0xFFFF))
                        .putInt(-90_000 + ticks)
                        .putInt(7)
                        .put(payloads[i].getBytes(ISO_8859_1))
                        .array());
            }
        }
    }

    /** A pack header, a map that says H.264, and one PES packet (ISO 13818-1, 2.5). */
    private static String pack(int ticks, String picture) {
        String time = "21%04x%04x".formatted((ticks >> 15) << 1 | 1, (ticks & 0x7FFF) << 1 | 1);
        String headers = "000001ba440004000401000003f8" + "000001bc000ee0ff000000041be0000000000000"
                + "000001e0%04x808005".formatted(8 + picture.length()) + time;
        return new String(HexFormat.of().parseHex(headers), ISO_8859_1) + picture;
    }

    private static void reply(OutputStream out, String head, int status, String headers, String body)
            throws IOException {
        out.write(("RTSP/1.0 " + status + " X\r\nCSeq: " + find(head, "CSeq: (\\d+)") + "\r\n" + headers
                        + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body)
                .getBytes(ISO_8859_1));
    }

    private String write(Instant time, ZoneId in, String form) {
        return DateTimeFormatter.ofPattern(form, Locale.ROOT)
                .format(time.plus(clockOffset).atZone(in));
    }

    private Instant read(String text, ZoneId in) {
        return LocalDateTime.parse(
                        text.replaceAll("\\D", ""), DateTimeFormatter.ofPattern("uuuuMMddHHmmss", Locale.ROOT))
                .atZone(in)
                .toInstant()
                .minus(clockOffset);
    }

    private static String find(String text, String regex) {
        Matcher found = Pattern.compile(regex).matcher(text);
        return found.find() ? found.group(1) : "";
    }

    private static String md5(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    @Override
    public void close() throws IOException {
        web.stop(0);
        rtsp.close();
        threads.shutdownNow();
    }
}
