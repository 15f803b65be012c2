package dev.camwall.client.cli;

import dev.camwall.config.edit.Entries;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.WallConfig;
import dev.camwall.simulator.onvif.SimulatedDevice;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.site.DemoSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The demo's wall.yaml and its site, in a temporary folder: a few layouts in a tour. */
final class DemoWall implements AutoCloseable {
    static final String FISHEYE = "Hall";

    private static final String SHOWING_OFF = """
          - {name: Activity, grid: 1+5, tiles: [{role: activity}, %s]}
          - {name: Hotspot, grid: 1+5, tiles: [{role: hotspot}, %s]}
          - {name: Four, grid: 2x2, tiles: [%s, %s]}
          - name: Fisheye
            grid: 3x3
            tiles:
              - {camera: Hall, view: round, span: 1x2}
              - {camera: Hall, view: {pan: 0, tilt: 50, fov: 90}, span: 2x2}
              - {camera: Hall, view: panorama, span: 3x1}
          - {name: Site, grid: 3x3, tiles: [{role: map, span: 2x3}, {role: hotspot}, %s]}
        tour: {layouts: [All cameras, Activity, Four, Fisheye, Site], every: 15s}
        """;

    private final Path folder;

    DemoWall() throws IOException {
        folder = Files.createTempDirectory("camwall-demo");
    }

    /** With fewer cameras there is nothing to arrange or to spare, and more do not fit in a layout. */
    static boolean showsOff(int cameras) {
        return cameras >= 4 && cameras <= 256;
    }

    /** The first camera is reached through its ONVIF device, so that it can be steered. */
    Path write(List<SimulatedCamera> cameras, SimulatedDevice first, DemoPast past) throws IOException {
        List<String> names = cameras.stream().map(SimulatedCamera::name).toList();
        StringBuilder yaml = new StringBuilder("alarms: {chime: false, timeout: 20s, offline_after: 3s}\ncameras:\n");
        for (SimulatedCamera camera : cameras) {
            yaml.append("  - {name: %s, url: '%s', %s%s}\n"
                    .formatted(
                            camera.name(),
                            camera == cameras.get(0) ? first.url() : camera.url(),
                            past.archiveOf(camera),
                            camera.name().equals(FISHEYE) ? ", fisheye: {mount: ceiling, view: virtual}" : ""));
        }
        if (showsOff(names.size())) {
            yaml.append(map(names)).append(layouts(names));
        }
        return Files.writeString(folder.resolve("wall.yaml"), yaml);
    }

    private String map(List<String> names) throws IOException {
        StringBuilder yaml = new StringBuilder("map:\n floors:\n");
        for (DemoSite.Floor floor : DemoSite.write(folder)) {
            String file = floor.file().getFileName().toString();
            yaml.append(" - name: %s\n   file: %s\n%s   cameras:\n"
                    .formatted(floor.name(), file, file.endsWith(".png") ? "   width: " + floor.width() + "\n" : ""));
            for (String name : names) {
                (name.equals(FISHEYE) ? Optional.of(DemoSite.FISHEYE) : DemoSite.spotOf(name))
                        .filter(spot -> spot.floor().equals(floor.name()))
                        .map(spot -> new SiteMap.Post(
                                name,
                                spot.x(),
                                spot.y(),
                                spot.height(),
                                spot.heading(),
                                spot.tilt(),
                                spot.fov(),
                                spot.range()))
                        .ifPresent(post ->
                                yaml.append("   - ").append(Entries.line(post)).append("\n"));
            }
        }
        return yaml.toString();
    }

    private static String layouts(List<String> names) {
        Layout all = Layout.holding(WallConfig.ALL_CAMERAS, names);
        List<String> rest = names.subList(3, names.size());
        List<String> quietFirst = names.stream()
                .sorted(Comparator.comparing(name -> CameraSpec.quiet(name).isEmpty()))
                .toList();
        return "layouts:\n  - {name: %s, grid: %dx%d, tiles: [%s]}\n"
                        .formatted(all.name(), all.columns(), all.rows(), String.join(", ", names))
                + SHOWING_OFF.formatted(
                        first(5, quietFirst),
                        first(5, names),
                        first(3, names),
                        rest.size() == 1 ? rest.get(0) : "{cycle: [" + String.join(", ", rest) + "], every: 5s}",
                        first(2, names.subList(1, names.size())));
    }

    private static String first(int count, List<String> names) {
        return names.stream().limit(count).collect(Collectors.joining(", "));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }
}
