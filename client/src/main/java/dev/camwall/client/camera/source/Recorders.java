package dev.camwall.client.camera.source;

import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.media.archive.Archive;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.onvif.OnvifDevices;

/** Makes the archives of cameras' recorders. Any thread. */
final class Recorders {
    private final Network network;
    private final OnvifDevices devices;

    Recorders(Network network, OnvifDevices devices) {
        this.network = network;
        this.devices = devices;
    }

    Archive of(CameraConfig camera, ArchiveConfig config) {
        return ofKind(camera, config);
    }

    private Archive ofKind(CameraConfig camera, ArchiveConfig config) {
        return switch (config.kind()) {
            case MEDIAMTX, FRIGATE -> unbuilt(config);

            case ONVIF, HIKVISION, DAHUA -> unbuilt(config);
        };
    }

    private static Archive unbuilt(ArchiveConfig config) {
        throw new UnsupportedOperationException(config.kind().id());
    }
}
