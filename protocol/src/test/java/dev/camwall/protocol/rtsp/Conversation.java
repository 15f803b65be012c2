package dev.camwall.protocol.rtsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.TransportMode;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.lockout.LoginGuard;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.RecordingListener;
import dev.camwall.protocol.transport.Detour;
import dev.camwall.protocol.url.RtspUrl;
import dev.camwall.protocol.wire.RtspWriter;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.UnpooledByteBufAllocator;
import io.netty.channel.embedded.EmbeddedChannel;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The camera's side of a connection, with no socket and a clock moved by hand. Closing it checks for leaks. */
final class Conversation implements AutoCloseable {
    static final String URL = "rtsp://camera.test/live";
    static final String SDP = "m=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\na=control:track1\r\n";
    static final String TRANSPORT = "Transport: RTP/AVP/TCP;unicast;interleaved=0-1";

    final RecordingListener heard = new RecordingListener();
    final List<String> requests = new ArrayList<>();
    final List<byte[]> frames = new ArrayList<>();
    final EmbeddedChannel channel = new EmbeddedChannel();

    private final UnpooledByteBufAllocator allocator = new UnpooledByteBufAllocator(true);
    private final ListenerGate gate = new ListenerGate(heard);
    private final RtspHandler handler;
    private long nanos;
    private int sequence;

    Conversation() {
        this(new LearnedQuirks());
    }

    Conversation(LearnedQuirks quirks) {
        this(URL, new Credentials("viewer", "hunter2"), quirks);
    }

    Conversation(String url, Credentials credentials, LearnedQuirks quirks) {
        this(url, credentials, quirks, new LoginGuard(() -> 0).stream("camera.test", 554, List.of(), url));
    }

    Conversation(String url, Credentials credentials, LearnedQuirks quirks, GuardedStream guarded) {
        channel.freezeTime();
        channel.config().setAllocator(allocator);
        RtspRoute route = new RtspRoute(
                RtspUrl.parse(url),
                credentials,
                guarded,
                Trust.DEFAULT,
                List.of(TransportMode.TCP),
                TrackKind.VIDEO,
                null);
        handler = new RtspHandler(channel, route, quirks, () -> nanos, gate, new RtspHandler.Ending() {
            @Override
            public void onFault(StreamFault fault) {
                gate.onFault(fault);
            }

            /** There is no other way to try here. */
            @Override
            public void onDetour(Detour detour) {
                gate.onFault(new StreamFault(detour.ifLast, detour.why));
            }
        });
        channel.pipeline().addLast(handler);
        collect();
    }

    String last() {
        return requests.get(requests.size() - 1);
    }

    List<String> methods() {
        return requests.stream().map(request -> request.split(" ")[0]).toList();
    }

    void send(byte[] bytes) {
        if (channel.isOpen()) {
            channel.writeInbound(allocator.directBuffer(bytes.length).writeBytes(bytes));
        }
        collect();
    }

    void send(String text) {
        send(text.getBytes(ISO_8859_1));
    }

    void reply(int status, String... headers) {
        send(replyTo(last(), status, "", headers));
    }

    static String replyTo(String request, int status, String body, String... headers) {
        List<String> lines = new ArrayList<>(List.of("RTSP/1.0 " + status + " Words", request.split("\r\n")[1]));
        lines.addAll(List.of(headers));
        return String.join("\r\n", lines) + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
    }

    void describe(String sdp, String... headers) {
        reply(200, "Public: OPTIONS, GET_PARAMETER");
        send(replyTo(last(), 200, sdp, headers));
    }

    /** Answers everything before PLAY. */
    void setUp() {
        describe(SDP);
        reply(200, "Session: abc", TRANSPORT);
    }

    void play() {
        setUp();
        reply(200);
    }

    byte[] packet(int frameChannel, boolean marker, String payload) {
        int time = (int) (nanos * 9 / 100_000);
        return RtspWriter.frame(frameChannel, Bytes.rtp(Bytes.SOURCE, 96, sequence++, time, marker, payload));
    }

    void picture() {
        send(packet(0, true, Bytes.SLICE));
    }

    void waitMillis(long millis) {
        for (long passed = 0; passed < millis; passed += 50) {
            nanos += TimeUnit.MILLISECONDS.toNanos(50);
            channel.advanceTimeBy(50, TimeUnit.MILLISECONDS);
            channel.runPendingTasks();
        }
        collect();
    }

    /** Sends a picture every second. */
    void stream(int seconds) {
        for (int i = 0; i < seconds; i++) {
            picture();
            waitMillis(1000);
        }
    }

    void leave() {
        gate.shut();
        handler.leave();
        collect();
    }

    private void collect() {
        for (ByteBuf sent = channel.readOutbound(); sent != null; sent = channel.readOutbound()) {
            if (sent.getByte(0) == '$') {
                frames.add(ByteBufUtil.getBytes(sent));
            } else {
                requests.add(sent.toString(ISO_8859_1));
            }
            sent.release();
        }
    }

    @Override
    public void close() {
        channel.finishAndReleaseAll();
        assertThat(allocator.metric().usedDirectMemory()).as("leaked bytes").isZero();
    }
}
