package dev.camwall.config.draft;

import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;

/** Prints a draft as wall.yaml. The result is to be saved as UTF-8. */
public final class WallWriter {
    private static final int LINE_WIDTH = 110;

    private final StringBuilder out = new StringBuilder();

    private WallWriter() {}

    public static String write(WallDraft wall) {
        WallWriter writer = new WallWriter();
        writer.wall(wall);
        return writer.out.toString();
    }

    private void wall(WallDraft wall) {
        out.append(Quoting.comment("", wall.heading()));
        line("version: 1");
        if (!wall.defaults().entries().isEmpty()) {
            line("\ndefaults:");
            keys("  ", wall.defaults());
        }
        line("\ncameras:");
        wall.cameras().forEach(this::camera);
        if (!wall.layouts().isEmpty()) {
            line("\nlayouts:");
            wall.layouts().forEach(this::layout);
        }
        if (wall.tour() != null) {
            line("\ntour: " + tour(wall.tour()));
        }
        if (!wall.screens().isEmpty()) {
            line("\nscreens:");
            wall.screens().forEach(this::screen);
        }
    }

    private void camera(CameraDraft camera) {
        out.append(Quoting.comment("  ", camera.comment()));
        line("  - name: " + name(camera.name()));
        keys(
                "    ",
                Keys.NONE
                        .with("url", camera.url())
                        .with("sub_url", camera.subUrl())
                        .plus(camera.keys()));
    }

    private void keys(String indent, Keys keys) {
        keys.entries().forEach((key, setting) -> {
            if (setting instanceof Text text) {
                line(indent + key + ": " + Quoting.onLine(text.written()));
            } else {
                line(indent + key + ":");
                keys(indent + "  ", (Keys) setting);
            }
        });
    }

    private void layout(LayoutDraft layout) {
        line("  - name: " + name(layout.name()));
        line("    grid: " + Quoting.onLine(layout.grid()));
        List<String> tiles = layout.tiles().stream().map(WallWriter::tile).toList();
        String oneLine = "    tiles: [" + String.join(", ", tiles) + "]";
        if (oneLine.length() <= LINE_WIDTH && tiles.stream().noneMatch(tile -> tile.startsWith("{"))) {
            line(oneLine);
        } else {
            line("    tiles:");
            tiles.forEach(tile -> line("      - " + tile));
        }
    }

    private static String tile(LayoutDraft.Tile tile) {
        String span = tile.columns() * tile.rows() > 1 ? ", span: " + tile.columns() + "x" + tile.rows() : "";
        List<String> cameras = tile.cameras();
        return switch (cameras.size()) {
            case 0 -> "{role: empty" + span + "}";
            case 1 -> span.isEmpty() ? name(cameras.get(0)) : "{camera: " + name(cameras.get(0)) + span + "}";
            default -> "{cycle: " + names(cameras) + ", every: " + duration(tile.every()) + span + "}";
        };
    }

    private void screen(ScreenDraft screen) {
        line("  - monitor: " + screen.monitor());
        if (screen.layout() != null) {
            line("    layout: " + name(screen.layout()));
        }
        if (screen.tour() != null) {
            line("    tour: " + tour(screen.tour()));
        }
    }

    private static String tour(TourDraft tour) {
        return "{layouts: " + names(tour.layouts()) + ", every: " + duration(tour.every()) + "}";
    }

    private static String duration(Duration duration) {
        return duration.toMillisPart() == 0 ? duration.toSeconds() + "s" : duration.toMillis() + "ms";
    }

    private static String names(List<String> names) {
        return names.stream().map(WallWriter::name).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String name(String name) {
        return Quoting.inFlow(Text.of(name).written());
    }

    private void line(String text) {
        out.append(text).append('\n');
    }
}
