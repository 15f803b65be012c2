package dev.camwall.client.ui;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.client.ui.kit.Look;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.overlay.Theme;
import dev.camwall.renderer.scene.Panel;
import dev.camwall.renderer.scene.Shape;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Each tile's figures. They change once a second, to be readable. Wall thread. */
public final class Statistics {
    /** One camera's, at one instant. */
    public record Figures(CameraStatus status, double bytesPerSecond, long framesDropped, long packetsLost) {}

    private static final long PERIOD_NANOS = 1_000_000_000;

    private final Map<String, List<String>> linesByCamera = new HashMap<>();
    private long readNanos;

    /** A small tile gets the first few lines. */
    public Panel draw(ShownTile tile, Figures camera, ScreenState state) {
        if (state.nowNanos() - readNanos >= PERIOD_NANOS) {
            readNanos = state.nowNanos();
            linesByCamera.clear();
        }
        Rect bounds = tile.bounds();
        Look look = new Look(
                state.viewport().scale() * (bounds.width() < state.look().px(400) ? 0.8f : 1));
        int lineHeight = look.px(18);
        // Under the strips at the screen's top, and the tile's own labels.
        int margin = Math.max(0, state.coveredTo(bounds) - bounds.y()) + Math.min(look.px(36), bounds.height() / 8);
        List<String> all = linesByCamera.computeIfAbsent(camera.status.name(), name -> linesOf(camera, state.words()));
        List<String> lines =
                all.subList(0, Math.max(0, Math.min(all.size(), (bounds.height() * 3 / 4 - margin) / lineHeight)));
        int widest = lines.stream()
                .mapToInt(line -> look.width(line, look.small()))
                .max()
                .orElse(0);
        Rect box = new Rect(
                bounds.x() + look.px(6),
                bounds.y() + margin,
                Math.min(Math.max(look.px(214), widest + look.px(12)), bounds.width() - look.px(12)),
                lines.size() * lineHeight + look.px(6));
        List<Shape> shapes = new ArrayList<>(List.of(new Shape.Box(box, look.px(4), Look.GLASS)));
        for (int i = 0; i < lines.size(); i++) {
            shapes.add(new Shape.Text(
                    new Rect(box.x(), box.y() + look.px(3) + i * lineHeight, box.width(), lineHeight)
                            .inset(look.px(6), 0),
                    lines.get(i),
                    look.small(),
                    Shape.Align.LEFT,
                    Theme.TEXT));
        }
        return new Panel(shapes);
    }

    private static List<String> linesOf(Figures camera, Words words) {
        CameraStatus status = camera.status();
        StreamInfo video = status.video();
        Duration age = status.pictureAge();

        return List.of(
                words.get(
                        "wall.statistics.rates",
                        "fps",
                        words.number(status.fps(), 1),
                        "kbits",
                        Math.round(camera.bytesPerSecond() * 8 / 1000)),
                video == null
                        ? words.get("wall.statistics.no_video")
                        : video.picture().width() + "×" + video.picture().height() + " "
                                + video.codec().id(),
                words.get("wall.statistics.stream." + status.stream().id())
                        + (video == null ? "" : ", " + video.backend().id()),
                age == null
                        ? words.get("wall.tile.no_picture")
                        : words.get("wall.statistics.age", "ms", age.toMillis()),
                words.get("wall.statistics.losses", "frames", camera.framesDropped, "packets", camera.packetsLost));
    }
}
