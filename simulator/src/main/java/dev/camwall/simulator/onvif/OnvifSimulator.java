package dev.camwall.simulator.onvif;

import dev.camwall.simulator.device.DeviceSpec;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;

/**
 * ONVIF devices in front of a {@code Simulator}'s cameras, each on an HTTP port of its own, and all on one thread.
 *
 * <pre>{@code
 * CameraSpec dome = CameraSpec.ptzCard("Dome").withSubStream(320, 180).withLogin("admin", "secret");
 * try (Simulator rtsp = Simulator.start(loopback, List.of(dome));
 *         OnvifSimulator onvif = new OnvifSimulator()) {
 *     SimulatedCamera camera = rtsp.cameras().get(0);
 *     SimulatedDevice device = onvif.add(DeviceSpec.camera(camera)      // or recorder(rtsp.cameras())
 *             .withLogin(Login.TOKEN, "admin", "secret")
 *             .withClockOffset(Duration.ofHours(3))
 *             .withReportedHost("0.0.0.0")
 *             .with(Quirk.NO_MEDIA2, Quirk.STOP_IGNORED));
 *     InetSocketAddress probeHere = onvif.answerProbesAt(loopback);     // WS-Discovery by unicast
 *
 *     connect(device.url());                  // onvif://127.0.0.1:PORT/onvif/device_service
 *
 *     device.exchanges();                     // each request, and why it was refused
 *     device.refusedLogins();
 *     camera.head().position();               // and velocity(), orders()
 *     device.setMotion(1, true);              // and setTamper, setInput
 *     device.reboot();
 * }
 * }</pre>
 *
 * <p>A request is held to its WSDL: the service's own path, the namespaces, the order and number of elements, their
 * types, and its action if it names one. Anything else gets a SOAP fault whose reason says what was wrong.
 *
 * <p>Channel N has the video source {@code source_N}, its configuration {@code source_config_N}, which bears the
 * camera's name, and the profiles {@code profile_N_main} and, with a sub stream, {@code profile_N_sub}. A device has
 * the PTZ service if one of its cameras is steerable. ContinuousMove takes a Timeout of 1 to 60 s, and PullMessages
 * one of up to 60 s.
 *
 * <p>A device {@link DeviceSpec#withPast with a past} has the recording {@code recording_N} of each channel, and gives
 * search results in pages of at most 100. {@link SimulatedDevice#recording} makes gaps, and tells what was shown when.
 *
 * <p>Any thread may call.
 */
public final class OnvifSimulator implements AutoCloseable {
    /** Of WS-Discovery. */
    public static final int DISCOVERY_PORT = Discovery.PORT;

    private static final long CLOSE_WAIT_MILLIS = 400;

    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("camwall-sim-onvif", true), NioIoHandler.newFactory());
    private final List<SimulatedDevice> devices = new CopyOnWriteArrayList<>();

    /** Starts a device on a free port of loopback. */
    public SimulatedDevice add(DeviceSpec spec) throws IOException {
        return add(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), spec);
    }

    /** Port 0 picks a free one. */
    public SimulatedDevice add(InetSocketAddress address, DeviceSpec spec) throws IOException {
        SimulatedDevice device = SimulatedDevice.start(address, spec, loop.next());
        devices.add(device);
        return device;
    }

    /** In the order in which they were added. */
    public List<SimulatedDevice> devices() {
        return List.copyOf(devices);
    }

    /**
     * Answers probes that are sent straight to this UDP address, and answers from it. Nothing is multicast.
     *
     * @param answering the devices that answer; if none is named, all that have been added so far
     * @return the address, with the port that 0 picked
     */
    public InetSocketAddress answerProbesAt(InetSocketAddress address, SimulatedDevice... answering)
            throws IOException {
        return new Discovery(loop).unicast(address, answering.length == 0 ? devices() : List.of(answering));
    }

    /**
     * Joins 239.255.255.250:3702 on the interface, for the devices that have been added so far. Each answers from its
     * own address. <b>A test calls this only inside a network namespace of its own.</b>
     */
    public void announceOn(String interfaceName) throws IOException {
        new Discovery(loop).multicast(interfaceName, devices());
    }

    /** An IPv4 address of the interface, which a device that listens everywhere gives there as its own. */
    public static InetAddress addressOf(String interfaceName) throws IOException {
        return Discovery.addressOf(interfaceName);
    }

    /** Closes every port and connection, and ends the thread. The cameras go on. */
    @Override
    public void close() {
        loop.shutdownGracefully(0, CLOSE_WAIT_MILLIS, TimeUnit.MILLISECONDS).awaitUninterruptibly(CLOSE_WAIT_MILLIS);
    }
}
