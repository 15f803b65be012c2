package dev.camwall.client.http;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.remote.Remote;
import java.util.List;

/** What the routes can see of the wall. The pictures block, and throw a {@link Refusal} if there is none. */
public interface WallView extends Remote {
    /** Must not block. */
    boolean isHealthy();

    /** What is wrong with the wall itself. Must not block. */
    List<String> troubles();

    /** With their pictures' ages as of now. */
    List<CameraStatus> cameras();

    String metrics();

    /** Of the first screen. */
    byte[] screenPng();

    /** Screens count from 1. */
    byte[] previewJpeg(int screen);

    byte[] cameraPng(String camera);
}
