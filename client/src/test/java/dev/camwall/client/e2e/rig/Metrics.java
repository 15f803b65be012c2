package dev.camwall.client.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;

/** One scrape. */
public record Metrics(String text) {
    /** The value of the one series with this name and these labels, each written as {@code name="value"}. */
    public double value(String name, String... labels) {
        List<String> series = text.lines()
                .filter(line -> line.startsWith(name + "{") || line.startsWith(name + " "))
                .filter(line -> Stream.of(labels).allMatch(line::contains))
                .toList();
        assertThat(series).as("%s%s", name, List.of(labels)).hasSize(1);
        String line = series.get(0);
        return Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1));
    }

    public double ofCamera(String name, String camera) {
        return value(name, label("camera", camera));
    }

    public double presented(String camera) {
        return frames(camera, "presented");
    }

    public double frames(String camera, String stage) {
        return value("camwall_frames_total", label("camera", camera), label("stage", stage));
    }

    public double dropped(String camera, String reason) {
        return value("camwall_frames_dropped_total", label("camera", camera), label("reason", reason));
    }

    public double reconnects(String camera, String reason) {
        return value("camwall_reconnects_total", label("camera", camera), label("reason", reason));
    }

    public boolean hasState(String camera, String state) {
        return value("camwall_camera_state", label("camera", camera), label("state", state)) == 1;
    }

    private static String label(String name, String value) {
        return name + "=\"" + value + "\"";
    }
}
