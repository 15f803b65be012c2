package dev.camwall.client.http;

import dev.camwall.client.camera.CameraStatus;
import java.util.List;
import java.util.Optional;

/** What the routes can see of the wall. */
public interface WallView {
    /** Must not block. */
    boolean isHealthy();

    List<CameraStatus> cameras();

    String metrics();

    /** Empty if the screen does not answer. */
    Optional<byte[]> snapshotPng();
}
