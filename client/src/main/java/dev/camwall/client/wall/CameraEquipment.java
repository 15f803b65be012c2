package dev.camwall.client.wall;

import dev.camwall.client.camera.Camera;
import dev.camwall.client.camera.Roster;
import dev.camwall.client.metrics.WallMetrics;
import dev.camwall.client.source.Sources;
import dev.camwall.config.model.CameraConfig;

/** Gives each camera of the roster its sources and its meters. Wall thread. */
record CameraEquipment(Sources sources, Camera.Surroundings shared, WallMetrics metrics) implements Roster.Equipment {
    @Override
    public Camera open(CameraConfig config) {
        Camera camera = new Camera(config, url -> sources.lasting(config, url), shared);
        metrics.watch(camera);
        return camera;
    }

    @Override
    public void onClosed(Camera camera) {
        metrics.forget(camera);
    }
}
