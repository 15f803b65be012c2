package dev.camwall.simulator.device;

import dev.camwall.simulator.server.SimulatedCamera;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;

/** The addresses that a device reports, true or not. It never dials one. */
public final class Addresses {
    private final DeviceSpec spec;

    Addresses(DeviceSpec spec) {
        this.spec = spec;
    }

    /** Of a path on the device's own port. */
    public String http(Reported place, InetSocketAddress local, String path) {
        return "http://" + authority(place, local.getAddress(), local.getPort()) + path;
    }

    public String stream(Profile profile, InetSocketAddress local) {
        SimulatedCamera camera = profile.input().camera();
        return rtsp(camera, profile.sub() ? camera.subUrl() : camera.url(), local);
    }

    /** An RTSP server that listens everywhere is named by the address at which the client reached the device. */
    public String rtsp(SimulatedCamera camera, String url, InetSocketAddress local) {
        InetSocketAddress server = camera.server();
        InetAddress host = server.getAddress().isAnyLocalAddress() ? local.getAddress() : server.getAddress();
        String path = URI.create(url).getPath();
        return "rtsp://" + authority(Reported.IN_STREAMS, host, server.getPort()) + path;
    }

    private String authority(Reported place, InetAddress host, int port) {
        String reported = spec.reportedHosts.getOrDefault(place, NetUtil.toAddressString(host));
        return NetUtil.toSocketAddressString(reported, port) + (spec.doubledPorts.contains(place) ? ":" + port : "");
    }
}
