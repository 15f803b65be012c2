package dev.camwall.simulator.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A bare RTSP client that shows tests the bytes on the wire. */
final class Viewer implements AutoCloseable {
    record Packet(int channel, ByteBuffer bytes) {}

    final Socket socket;
    private final DataInputStream in;
    private final String url;
    private String session = "";

    Viewer(int port, String url) throws IOException {
        this.url = url;
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(10_000);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    }

    /** Plays on channels 4 and 5, and returns the reply to PLAY. */
    String play() throws IOException {
        return play("");
    }

    String play(String headers) throws IOException {
        session = "Session: " + find("Session: (\\w+)", ask("SETUP", "Transport: RTP/AVP/TCP;interleaved=4-5\r\n"))
                + "\r\n";
        return ask("PLAY", headers);
    }

    String ask(String method, String headers) throws IOException {
        send(method, headers);
        return reply();
    }

    void send(String method, String headers) throws IOException {
        write(method + " " + url + " RTSP/1.0\r\nCSeq: 7\r\n" + session + headers + "\r\n");
    }

    void write(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }

    /** The head of the next reply, passing over any media. */
    String reply() throws IOException {
        char first = (char) in.readUnsignedByte();
        while (first == '$') {
            readPacket();
            first = (char) in.readUnsignedByte();
        }
        StringBuilder head = new StringBuilder().append(first);
        while (head.indexOf("\r\n\r\n", head.length() - 4) < 0) {
            head.append((char) in.readUnsignedByte());
        }
        return head.toString();
    }

    Packet packet() throws IOException {
        if (in.readUnsignedByte() != '$') {
            throw new AssertionError("Expected an interleaved frame");
        }
        return readPacket();
    }

    private Packet readPacket() throws IOException {
        return new Packet(in.readUnsignedByte(), ByteBuffer.wrap(in.readNBytes(in.readUnsignedShort())));
    }

    static String find(String regex, String text) {
        Matcher matcher = Pattern.compile(regex).matcher(text);
        if (!matcher.find()) {
            throw new AssertionError("No " + regex + " in " + text);
        }
        return matcher.group(1);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
