package dev.camwall.client.camera.source;

import dev.camwall.client.camera.archive.BoundedArchive;
import dev.camwall.client.camera.archive.HttpRecorders;
import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.StreamUrl;
import dev.camwall.media.archive.Archive;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.onvif.OnvifDevices;
import java.time.InstantSource;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Makes the archives of cameras' recorders. Any thread. */
final class Recorders {
    private static final Executor AFTER_HANG_UP =
            CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS, Runnable::run);

    private final Map<String, BoundedArchive.Limits> limits = new ConcurrentHashMap<>();
    private final HttpRecorders servers;
    private final Network network;
    private final RtspRecorders rtsp;

    Recorders(Network network, OnvifDevices devices) {
        this.servers = new HttpRecorders(network, InstantSource.system());
        this.network = network;
        this.rtsp = new RtspRecorders(network, devices, InstantSource.system());
    }

    Archive of(CameraConfig camera, ArchiveConfig config) {
        BoundedArchive.Limits shared =
                limits.computeIfAbsent(addressOf(camera, config), absent -> new BoundedArchive.Limits(AFTER_HANG_UP));
        return new BoundedArchive(
                ofKind(camera, config),
                shared,
                config.sessions(),
                config.offset(),
                network.clock(),
                InstantSource.system());
    }

    private static String addressOf(CameraConfig camera, ArchiveConfig config) {
        StreamUrl device = Objects.requireNonNullElse(config.url(), camera.url());
        return device.host().toLowerCase(Locale.ROOT) + " " + device.port();
    }

    private Archive ofKind(CameraConfig camera, ArchiveConfig config) {
        return switch (config.kind()) {
            case MEDIAMTX, FRIGATE -> servers.of(config, Sources.credentials(config.login()));
            case ONVIF, HIKVISION, DAHUA -> rtsp.of(camera, config);
        };
    }
}
