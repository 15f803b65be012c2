package dev.camwall.client.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.client.Readings;
import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.Verdict;
import dev.camwall.client.decode.StreamInfo;
import dev.camwall.client.remote.Order;
import dev.camwall.client.remote.Refusal;
import dev.camwall.client.remote.Situation;
import dev.camwall.client.steer.MountStatus;
import dev.camwall.client.tuning.StreamKind;
import dev.camwall.client.view.Memory;
import dev.camwall.client.view.View;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.media.control.Velocity;
import dev.camwall.media.picture.ColorSpace;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** A wall with one live camera and one that has never shown a picture. */
final class FakeWall implements WallView {
    static final String METRICS = "camwall_camera_up{camera=\"Entrée\"} 1\n";
    static final String PNG = "a picture";

    final List<Order> orders = new CopyOnWriteArrayList<>();
    volatile boolean drawing = true;

    @Override
    public boolean isHealthy() {
        return drawing;
    }

    @Override
    public List<CameraStatus> cameras() {
        Picture picture = new Picture(640, 360, 1, new ColorSpace(ColorSpace.Matrix.BT709, false));
        StreamInfo stream = new StreamInfo(Codec.H265, picture, Backend.SOFTWARE);
        return List.of(
                new CameraStatus(
                        "Entrée \"A\"",
                        new Verdict(State.LIVE, "", null),
                        Set.of(CameraStatus.Mark.FEWER_FRAMES),
                        Duration.ofMillis(40),
                        StreamKind.SUB,
                        stream,
                        24.96,
                        Readings.VALIDITY,
                        Duration.ZERO),
                new CameraStatus(
                        "Yard",
                        new Verdict(State.OFFLINE, "refused", "refused: no listener"),
                        Set.of(),
                        null,
                        StreamKind.MAIN,
                        null,
                        0,
                        Readings.VALIDITY,
                        Duration.ZERO));
    }

    @Override
    public List<String> troubles() {
        return List.of();
    }

    @Override
    public String metrics() {
        return METRICS;
    }

    @Override
    public byte[] screenPng() {
        if (!drawing) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "the wall is not drawing");
        }
        return PNG.getBytes(UTF_8);
    }

    @Override
    public byte[] previewJpeg(int screen) {
        return screenPng();
    }

    @Override
    public byte[] cameraPng(String camera) {
        return camera.getBytes(UTF_8);
    }

    @Override
    public Situation situation() {
        return new Situation(
                Instant.EPOCH,
                List.of("Day"),
                List.of(new Situation.Screen(
                        true,
                        "Day",
                        null,
                        View.Touring.NONE,
                        false,
                        List.of("Yard", ""),
                        new Memory("Day", "Day", null, List.of()))),
                cameras(),
                Alarms.State.NONE,
                true,
                List.of(),
                List.of(new MountStatus(
                        "Yard",
                        null,
                        true,
                        false,
                        List.of("Gate"),
                        new Velocity(1, 0, 0),
                        "",
                        true,
                        new StreamFault(StreamFault.Cause.NO_ANSWER, "for 2 s"))));
    }

    @Override
    public CompletableFuture<Done> perform(Order order) {
        orders.add(order);
        return CompletableFuture.completedFuture(Done.as("done"));
    }
}
