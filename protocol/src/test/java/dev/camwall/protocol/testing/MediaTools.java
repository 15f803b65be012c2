package dev.camwall.protocol.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The system's ffmpeg and GStreamer, as encoders, payloaders and decoders that we did not write. */
public final class MediaTools {
    private static final String FFMPEG = "ffmpeg -nostdin -v error -y ";

    private MediaTools() {}

    /** Encodes a moving test picture. The options end with the output's format. */
    public static byte[] encode(String size, int frames, String options) throws Exception {
        return run(
                FFMPEG + "-f lavfi -i testsrc2=s=" + size + " -threads 1 -frames:v " + frames + " " + options + " -",
                new byte[0]);
    }

    public static byte[] convert(byte[] input, String inputOptions, String outputOptions) throws Exception {
        return run(FFMPEG + "-threads 1 " + inputOptions + " -i IN " + outputOptions + " -", input);
    }

    /** A checksum of each picture, in the order of showing. */
    public static List<String> decode(byte[] input, String format) throws Exception {
        return new String(convert(input, "-f " + format, "-vsync passthrough -f framemd5"), US_ASCII)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .toList();
    }

    public static byte[] joined(List<RecordingListener.Unit> units) {
        return Bytes.join(units.stream().map(unit -> Bytes.hex(unit.hex())).toList());
    }

    public static byte[] byGStreamer(byte[] input, String pipeline) throws Exception {
        return run("gst-launch-1.0 -q filesrc location=IN ! " + pipeline + " ! fdsink", input);
    }

    /** The packets that a pipeline makes of a file. */
    public static List<byte[]> payloadedByGStreamer(byte[] input, String pipeline) throws Exception {
        ByteBuffer framed = ByteBuffer.wrap(byGStreamer(input, pipeline + " ! rtpstreampay"));
        List<byte[]> packets = new ArrayList<>();
        while (framed.hasRemaining()) {
            byte[] packet = new byte[Short.toUnsignedInt(framed.getShort())];
            framed.get(packet);
            packets.add(packet);
        }
        return packets;
    }

    /** Keep the input below 100 KB, which a socket's buffer holds however late it is read. */
    public static List<byte[]> payloadedByFfmpeg(byte[] input, String format) throws Exception {
        return payloadedByFfmpeg(input, format, "");
    }

    public static List<byte[]> payloadedByFfmpeg(byte[] input, String format, String options) throws Exception {
        try (DatagramChannel socket = DatagramChannel.open(StandardProtocolFamily.INET)) {
            socket.setOption(StandardSocketOptions.SO_RCVBUF, 1 << 20)
                    .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            int port = socket.socket().getLocalPort();
            run(
                    FFMPEG + "-f " + format + " -i IN -c copy -rtpflags skip_rtcp " + options
                            + " -f rtp rtp://127.0.0.1:" + port + "?localaddr=127.0.0.1&pkt_size=1000&rtcpport=" + port,
                    input);
            socket.configureBlocking(false);
            List<byte[]> packets = new ArrayList<>();
            for (ByteBuffer packet = ByteBuffer.allocate(1500); socket.receive(packet) != null; packet.clear()) {
                packets.add(Arrays.copyOf(packet.array(), packet.position()));
            }
            return packets;
        }
    }

    /** IN stands for a file that holds the input. */
    private static byte[] run(String command, byte[] input) throws Exception {
        Path in = Files.write(Files.createTempFile("camwall", ".in"), input);
        Path out = Files.createTempFile("camwall", ".out");
        Path log = Files.createTempFile("camwall", ".log");
        try {
            List<String> words = Arrays.stream(command.split(" +"))
                    .map(word -> word.replaceAll("\\bIN$", in.toString()))
                    .toList();
            Process process;
            try {
                process = new ProcessBuilder(words)
                        .redirectOutput(out.toFile())
                        .redirectError(log.toFile())
                        .start();
            } catch (IOException absent) {
                return abort(words.get(0) + " is not installed");
            }
            try {
                assertThat(process.waitFor(2, TimeUnit.MINUTES)).as(command).isTrue();
            } finally {
                process.destroyForcibly();
            }
            assertThat(process.exitValue())
                    .as("%s%n%s", command, Files.readString(log, ISO_8859_1))
                    .isZero();
            return Files.readAllBytes(out);
        } finally {
            for (Path file : List.of(in, out, log)) {
                Files.delete(file);
            }
        }
    }
}
