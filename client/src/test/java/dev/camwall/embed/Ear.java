package dev.camwall.embed;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** Notes what it hears, a line for each call. */
class Ear implements WallListener {
    private final List<String> heard = new CopyOnWriteArrayList<>();

    List<String> heard() {
        return List.copyOf(heard);
    }

    /** In this order, with any others between them. */
    void awaitLines(String... lines) {
        eventually(() -> assertThat(heard()).containsSubsequence(lines));
    }

    @Override
    public void onCameraState(String camera, Camera.State state) {
        heard.add(camera + " " + state);
    }

    @Override
    public void onCameraRemoved(String camera) {
        heard.add(camera + " removed");
    }

    @Override
    public void onAlarm(String camera, String text) {
        heard.add(camera + " alarm: " + text);
    }

    @Override
    public void onAlarmEnded(String camera) {
        heard.add(camera + " alarm ended");
    }

    @Override
    public void onView(int screen, String layout, Optional<String> enlargedCamera) {
        heard.add("screen " + screen + " " + enlargedCamera.orElse(layout));
    }

    @Override
    public void onClosed(Optional<CamwallException> failure) {
        heard.add(failure.map(why -> "failed: " + why.reason()).orElse("closed"));
    }
}
