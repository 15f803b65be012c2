package dev.camwall.config.importing.product;

import dev.camwall.config.draft.LayoutDraft.Tile;
import dev.camwall.config.importing.site.Place;
import dev.camwall.config.importing.site.Site;
import dev.camwall.config.yaml.Mistake;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The config.ini of camplayer. */
public final class Camplayer {
    private static final Pattern DEVICE = Pattern.compile("(?im)^\\h*+\\[DEVICE\\d+]");
    private static final int STACKED = 10;
    private static final Map<Integer, String> GRIDS =
            Map.of(1, "1x1", 4, "2x2", 6, "1+5", 7, "3+4", 8, "1+7", 9, "3x3", STACKED, "4x4", 13, "1+12", 16, "4x4");

    private final Site site;
    private final Ini advanced;
    private final CamplayerChannels channels;

    private Camplayer(Map<String, Ini> sections, Site site) {
        this.site = site;
        advanced = sections.getOrDefault("ADVANCED", new Ini(Mistake.NO_LINE, Map.of(), Map.of()));
        channels = new CamplayerChannels(sections, site);
    }

    public static boolean recognises(String text) {
        return DEVICE.matcher(text).find();
    }

    public static void read(String text, Site site) {
        Map<String, Ini> sections = Ini.parse(text);
        Camplayer reader = new Camplayer(sections, site);
        sections.entrySet().stream()
                .filter(section -> section.getKey().matches("SCREEN\\d+"))
                .map(section -> Map.entry(new BigInteger(section.getKey().replace("SCREEN", "")), section.getValue()))
                .sorted(Comparator.comparing(Map.Entry::getKey))
                .forEach(screen -> reader.screen(screen.getKey(), screen.getValue()));
        reader.channels.addThoseOnNoScreen();
        reader.defaults();
        sections.values().stream()
                .flatMap(section -> section.entries().values().stream())
                .filter(Ini.Entry::hasQuotesOrComment)
                .forEach(entry -> site.notes()
                        .add(entry.line(), "camplayer takes quotes, or a comment after a value, as part of the value"));
    }

    private void defaults() {
        int quality = Numbers.whole(advanced.number("streamquality", 1));
        if (quality != 1) {
            site.setDefault("stream", quality < 1 ? "sub" : "main");
        }
        advanced.get("buffertime")
                .flatMap(time -> site.buffer(time.line(), time.number()))
                .ifPresent(time -> site.setDefault("buffer", time));
        advanced.get("enableaudio")
                .filter(audio -> audio.number() != 0)
                .ifPresent(audio ->
                        site.notes().leftOut(audio.line(), "enableaudio", "the operator chooses the camera to hear"));
    }

    private void screen(BigInteger number, Ini screen) {
        int windows = Numbers.whole(screen.number("layout", 1));
        String grid = GRIDS.get(windows);
        if (grid == null) {
            throw new Mistake(
                    screen.get("layout").orElseThrow().line(), "layout: expected 1, 4, 6, 7, 8, 9, 10, 13 or 16");
        }
        screen.entries().forEach((key, window) -> {
            if (key.matches("window\\d+") && Double.parseDouble(key.replace("window", "")) > windows) {
                site.notes().leftOut(window.line(), key, "the screen's layout has only " + windows);
            }
        });
        List<Tile> tiles = IntStream.rangeClosed(1, windows)
                .mapToObj(window -> screen.get("window" + window).flatMap(channels::cameraOf))
                .map((Optional<String> camera) -> camera.map(Tile::of).orElse(Tile.EMPTY))
                .toList();
        int monitor = Numbers.whole(screen.number("display", 1)) == 2 ? 2 : 1;
        double seconds = screen.number("displaytime", advanced.number("showtime", 10));
        site.views()
                .add(new Place(screen.line(), "Screen " + number), grid, windows == STACKED ? stacked(tiles) : tiles)
                .ifPresent(layout -> site.views().show(screen.line(), monitor, layout, seconds));
    }

    /** The two large windows of camplayer's 2+8 are one above the other, while those of our preset are side by side. */
    private static List<Tile> stacked(List<Tile> windows) {
        List<Tile> tiles = new ArrayList<>(windows.subList(2, STACKED));
        tiles.add(0, windows.get(0).spanning(2, 2));
        tiles.add(5, windows.get(1).spanning(2, 2));
        return tiles;
    }
}
