package dev.camwall.client.camera.source;

import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.protocol.net.Network;
import dev.camwall.simulator.onvif.OnvifSimulator;
import dev.camwall.simulator.onvif.SimulatedDevice;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Simulated devices, and the wall's way to them. The wall's clock can be put forward. */
abstract class OnvifSite {
    static final String LOGIN = "username: admin, password: 'pä<ss>&1'";
    static final String USER = "admin";
    static final String PASSWORD = "pä<ss>&1";

    final AtomicLong skippedNanos = new AtomicLong();
    final OnvifSimulator onvif = new OnvifSimulator();
    final List<Supplier<CompletableFuture<Void>>> toClose = new ArrayList<>();
    final Network network = new Network(1, () -> System.nanoTime() + skippedNanos.get());
    final Sources sources = new Sources(network);
    private Simulator rtsp;

    @TempDir
    Path folder;

    /** What one open of a stream came to. */
    static final class Watcher implements StreamListener {
        final CompletableFuture<Optional<StreamFault>> outcome = new CompletableFuture<>();
        final List<String> exchange = new CopyOnWriteArrayList<>();

        @Override
        public void onAccessUnit(AccessUnit unit) {
            unit.close();
            outcome.complete(Optional.empty());
        }

        @Override
        public void onExchange(Supplier<String> line) {
            exchange.add(line.get());
        }

        @Override
        public void onFault(StreamFault fault) {
            outcome.complete(Optional.of(fault));
        }

        Optional<StreamFault> fault() {
            return outcome.orTimeout(1, TimeUnit.MINUTES).join();
        }
    }

    static CameraSpec card(String name) {
        return CameraSpec.testCard(name, 0x336699).withSize(128, 72).withSubStream(64, 64);
    }

    List<SimulatedCamera> start(CameraSpec... cameras) throws IOException {
        rtsp = Simulator.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), List.of(cameras));
        return rtsp.cameras();
    }

    CameraConfig camera(String keys) throws IOException, ConfigException {
        Path file = Files.writeString(folder.resolve("wall.yaml"), "cameras: [{" + keys + "}]");
        return new ConfigLoader(Map.of()).load(file).cameras().get(0);
    }

    CameraConfig camera(SimulatedDevice device, String query, String keys) throws IOException, ConfigException {
        return camera("url: '" + device.url() + query + "', " + keys);
    }

    Watcher watch(CameraConfig camera, StreamUrl url) {
        Watcher viewer = new Watcher();
        toClose.add(sources.single(camera, url).open(viewer)::close);
        return viewer;
    }

    /** Empty if a picture came. */
    Optional<StreamFault> play(CameraConfig camera) {
        return watch(camera, camera.url()).fault();
    }

    static List<String> operations(SimulatedDevice device) {
        return device.exchanges().stream()
                .map(exchange -> exchange.operation().replaceFirst(".*:", ""))
                .toList();
    }

    @AfterEach
    void close() {
        toClose.forEach(each -> each.get().join());
        network.close();
        onvif.close();
        if (rtsp != null) {
            rtsp.close();
        }
    }
}
