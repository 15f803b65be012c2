package dev.camwall.simulator.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One camera on a simulator of its own, with the viewers that a test opens. */
final class Rig implements AutoCloseable {
    static final CameraSpec COUNTER = CameraSpec.counter("Counter", 0x3060c0).withSize(160, 96);
    static final int FRAME_TICKS = 3600;

    /** The packets up to a marker bit. The type is the H.264 type of the first. */
    record Picture(int ticks, int firstSequence, int packets, int type, ByteBuffer payloads) {
        boolean isKey() {
            return type == 7;
        }

        int sequenceGapSince(Picture previous) {
            return (firstSequence - previous.firstSequence - previous.packets) & 0xffff;
        }
    }

    final SimulatedCamera camera;
    private final Simulator simulator;
    private final List<Viewer> viewers = new ArrayList<>();

    Rig(CameraSpec spec) throws IOException {
        simulator = Simulator.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), List.of(spec));
        camera = simulator.cameras().get(0);
    }

    Viewer connect(String url) throws IOException {
        Viewer viewer = new Viewer(simulator.port(), url);
        viewers.add(viewer);
        return viewer;
    }

    Viewer play(String url) throws IOException {
        Viewer viewer = connect(url);
        assertThat(viewer.play()).startsWith("RTSP/1.0 200");
        return viewer;
    }

    Viewer playWith(Fault fault) throws IOException {
        camera.inject(fault);
        return play(camera.url());
    }

    /** How many frames behind the camera a picture is, while the camera's clock is true. */
    long lateness(Picture picture) {
        return camera.presentFrame() - picture.ticks() / FRAME_TICKS;
    }

    static List<Picture> pictures(Viewer viewer, int count) throws IOException {
        List<Picture> pictures = new ArrayList<>();
        while (pictures.size() < count) {
            pictures.add(picture(viewer));
        }
        return pictures;
    }

    static Picture picture(Viewer viewer) throws IOException {
        ByteBuffer first = rtp(viewer);
        ByteArrayOutputStream payloads = new ByteArrayOutputStream();
        int packets = 1;
        for (ByteBuffer packet = first; ; packet = rtp(viewer), packets++) {
            payloads.write(packet.array(), packet.arrayOffset() + 12, packet.limit() - 12);
            if (packet.get(1) < 0) {
                return new Picture(
                        first.getInt(4),
                        first.getChar(2),
                        packets,
                        first.get(12) & 0x1f,
                        ByteBuffer.wrap(payloads.toByteArray()));
            }
        }
    }

    static ByteBuffer rtp(Viewer viewer) throws IOException {
        Viewer.Packet packet = viewer.packet();
        return packet.channel() == 4 ? packet.bytes() : rtp(viewer);
    }

    /** The differences between neighbouring timestamps. */
    static List<Integer> steps(List<Picture> pictures) {
        return IntStream.range(1, pictures.size())
                .mapToObj(index ->
                        pictures.get(index).ticks() - pictures.get(index - 1).ticks())
                .toList();
    }

    static List<Integer> sequenceGaps(List<Picture> pictures) {
        return IntStream.range(1, pictures.size())
                .mapToObj(index -> pictures.get(index).sequenceGapSince(pictures.get(index - 1)))
                .filter(gap -> gap != 0)
                .toList();
    }

    @Override
    public void close() throws IOException {
        for (Viewer viewer : viewers) {
            viewer.close();
        }
        simulator.close();
    }
}
