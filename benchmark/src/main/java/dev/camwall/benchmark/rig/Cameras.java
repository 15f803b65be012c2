package dev.camwall.benchmark.rig;

import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.List;

/** RTSP cameras on loopback, out of step with each other. Like real ones, they make a viewer wait for a key frame. */
public final class Cameras implements AutoCloseable {
    private final Simulator simulator;

    public Cameras(Workload work, StreetClip clip) throws IOException {
        CameraSpec spec =
                CameraSpec.recorded("Street", clip.file(work.quality())).withoutCatchUp();
        simulator = Simulator.start(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), Collections.nCopies(work.cameras(), spec));
    }

    public SimulatedCamera get(int index) {
        return simulator.cameras().get(index);
    }

    public List<String> urls() {
        return simulator.cameras().stream().map(SimulatedCamera::url).toList();
    }

    @Override
    public void close() {
        simulator.close();
    }
}
