package dev.camwall.client.e2e.camera;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.camwall.client.e2e.rig.Rig;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A camera for one viewer at a time, with one of the habits that real ones have. The system's ffmpeg makes its packets. */
final class OddCamera implements AutoCloseable {
    private static final String H264 = "a=rtpmap:96 H264/90000\r\n";
    private static final String RTP = "-i clip.ts -c copy -rtpflags skip_rtcp -f rtp ";
    private static final String KEY = "Y2Ftd2FsbCB0ZXN0IGtleSBvZiAzMCBieXRlcy4u";
    private static final long WAKE_MILLIS = 7000;
    private static final byte[] JUNK =
            "$\0\377\377RTSP/1.0 200 OK\r\nContent-Length: 9000\r\n\r\n$".getBytes(ISO_8859_1);

    enum Habit {
        STRAY_BYTES("RTP/AVP 96\r\n" + H264, RTP + "udp"),
        CSEQ_ZERO("RTP/AVP 96\r\n" + H264, RTP + "udp"),
        SLOW_DESCRIBE("RTP/AVP 96\r\n" + H264, RTP + "udp"),
        LATE_VIDEO("RTP/AVP 96\r\n" + H264, RTP + "udp"),
        MP2T("RTP/AVP 33\r\n", "-i clip.ts -c copy -f mpegts udp"),
        MP2P("RTP/AVP 96\r\na=rtpmap:96 MP2P/90000\r\n", "-i clip.ts -c copy -packetsize 188 -f vob udp"),
        SRTP(
                "RTP/SAVP 96\r\n" + H264 + "a=crypto:1 AES_CM_128_HMAC_SHA1_80 inline:" + KEY + "\r\n",
                RTP + "-srtp_out_suite AES_CM_128_HMAC_SHA1_80 -srtp_out_params " + KEY + " srtp"),
        FALSE_LENGTH("", "-i clip.ts -c:v mjpeg -q:v 3 -f mpjpeg udp");

        final String media;
        final String sender;

        Habit(String media, String sender) {
            this.media = media;
            this.sender = sender;
        }
    }

    private final Rig rig;
    private final Habit habit;
    private final ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
    private final DatagramSocket packets = new DatagramSocket(Rig.freeEvenPort(), InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger connections = new AtomicInteger();
    private volatile OutputStream viewer = OutputStream.nullOutputStream();

    /** It loops the rig's clip.ts. */
    OddCamera(Rig rig, Habit habit) throws IOException {
        this.rig = rig;
        this.habit = habit;
        String command =
                "ffmpeg -nostdin -v error -re -stream_loop -1 %s://127.0.0.1:%d?pkt_size=1316&localaddr=127.0.0.1"
                        .formatted(habit.sender, packets.getLocalPort());
        rig.start(Map.of(), List.of(command.split(" ")));
        var unusedRelay = threads.submit(this::relay);
        var unusedServer = threads.submit(this::accept);
    }

    String url() {
        return (habit == Habit.FALSE_LENGTH ? "http" : "rtsp") + "://127.0.0.1:" + server.getLocalPort() + "/";
    }

    int connections() {
        return connections.get();
    }

    private Void accept() throws IOException {
        while (true) {
            Socket socket = rig.own(server.accept());
            connections.incrementAndGet();
            var unused = threads.submit(() -> serve(socket));
        }
    }

    /** It reads no further than PLAY. */
    private Void serve(Socket socket) throws IOException, InterruptedException {
        BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
        for (String method = ""; !method.equals("PLAY") && !method.equals("GET"); ) {
            List<String> request = in.lines().takeWhile(line -> !line.isEmpty()).toList();
            method = request.get(0).split(" ")[0];
            Thread.sleep(habit == Habit.SLOW_DESCRIBE && method.equals("DESCRIBE") ? WAKE_MILLIS : 0);
            socket.getOutputStream().write(reply(method, request.get(1)).getBytes(ISO_8859_1));
        }
        Thread.sleep(habit == Habit.LATE_VIDEO ? WAKE_MILLIS : 0);
        viewer = socket.getOutputStream();
        return null;
    }

    private String reply(String method, String sequenceLine) {
        if (method.equals("GET")) {
            return "HTTP/1.1 200 OK\r\nContent-Type: multipart/x-mixed-replace\r\nContent-Length: -1\r\n\r\n--ffmpeg\r\n";
        }
        String body = method.equals("DESCRIBE") ? "m=video 0 " + habit.media : "";
        return "RTSP/1.0 200 OK\r\n%s\r\nSession: 1\r\nContent-Length: %d\r\n\r\n%s"
                .formatted(habit == Habit.CSEQ_ZERO ? "Cseq: 0" : sequenceLine, body.length(), body);
    }

    private Void relay() throws IOException {
        DatagramPacket packet = new DatagramPacket(new byte[2048], 2048);
        for (int count = 0; true; count++) {
            packets.receive(packet);
            ByteBuffer out = ByteBuffer.allocate(4096);
            if (habit == Habit.MP2T || habit == Habit.MP2P) {
                out.put((byte) '$').put((byte) 0).putShort((short) (12 + packet.getLength()));
                out.put((byte) 0x80)
                        .put((byte) (habit == Habit.MP2T ? 33 : 96))
                        .putShort((short) count)
                        .putInt(0)
                        .putInt(1);
            } else if (habit != Habit.FALSE_LENGTH) {
                out.put((byte) '$').put((byte) 0).putShort((short) packet.getLength());
            }
            out.put(packet.getData(), 0, packet.getLength());
            if (habit == Habit.STRAY_BYTES && count % 10 == 0) {
                out.put(JUNK);
            }
            try {
                viewer.write(out.array(), 0, out.position());
            } catch (IOException left) {
                viewer = OutputStream.nullOutputStream();
            }
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        packets.close();
        threads.shutdownNow();
    }
}
