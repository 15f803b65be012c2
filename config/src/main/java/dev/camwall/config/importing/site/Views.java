package dev.camwall.config.importing.site;

import dev.camwall.config.draft.CameraDraft;
import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.LayoutDraft;
import dev.camwall.config.draft.LayoutDraft.Tile;
import dev.camwall.config.draft.ScreenDraft;
import dev.camwall.config.draft.TourDraft;
import dev.camwall.config.draft.UniqueNames;
import dev.camwall.config.draft.WallDraft;
import dev.camwall.config.model.GridShape;
import dev.camwall.config.model.Layout;
import dev.camwall.config.yaml.Mistake;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The layouts of a site, and the order in which each monitor shows them. */
public final class Views {

    /** Keeps the result under the loader's limit on keys and values. */
    private static final int MAX_TILES = 10_000;

    private static final int MAX_TURN_SECONDS = 365 * 24 * 3600;

    /** Turns of no length last until the operator ends them. */
    private record Turn(int line, String layout, Duration length) {}

    private final Notes notes;
    private final UniqueNames names = new UniqueNames();
    private final List<LayoutDraft> layouts = new ArrayList<>();
    private final Map<Integer, List<Turn>> turnsByMonitor = new TreeMap<>();
    private int tileCount;

    Views(Notes notes) {
        this.notes = notes;
    }

    /** The layout's name in the wall, or empty after noting that it would show nothing. */
    public Optional<String> add(Place place, String grid, List<Tile> tiles) {
        List<Tile> shown = new ArrayList<>(tiles);
        while (!shown.isEmpty() && shown.get(shown.size() - 1).cameras().isEmpty()) {
            shown.remove(shown.size() - 1);
        }
        if (shown.isEmpty()) {
            notes.leftOut(place.line(), "the layout " + place.label("here"), "it has no camera that was imported");
            return Optional.empty();
        }
        tileCount += shown.size();
        if (layouts.size() == Layout.MOST_IN_A_FILE || tileCount > MAX_TILES) {
            throw new Mistake(
                    place.line(),
                    "more than the limit of " + Layout.MOST_IN_A_FILE + " layouts or " + MAX_TILES + " tiles");
        }
        String name = names.claim(place.name(), "Layout");
        layouts.add(new LayoutDraft(name, grid, shown));
        return Optional.of(name);
    }

    /** The squarest grid that holds these cameras, or several if one cannot. */
    public void addEven(Place place, List<String> cameras) {
        int from = 0;
        do {
            List<String> page =
                    cameras.subList(from, Math.min(from + GridShape.MAX_SIDE * GridShape.MAX_SIDE, cameras.size()));
            add(
                    place,
                    GridShape.holding(Math.max(1, page.size())).name(),
                    page.stream().map(Tile::of).toList());
            from += page.size();
        } while (from < cameras.size());
    }

    /** One layout for each group, after one with all of {@code shown}, with which the wall starts. */
    public void addGroups(List<String> shown, Map<Place, List<String>> groups) {
        if (!shown.isEmpty()) {
            boolean taken =
                    groups.keySet().stream().anyMatch(group -> group.name().equals("All"));
            addEven(new Place(Mistake.NO_LINE, taken ? "Overview" : "All"), shown);
        }
        groups.forEach(this::addEven);
    }

    /** Appends the layout to those that the monitor shows in turn. With no {@code seconds} or fewer, it stays. */
    public void show(int line, int monitor, String layout, double seconds) {
        double bounded = seconds <= 0 ? 0 : Math.max(1, Math.min(seconds, MAX_TURN_SECONDS));
        if (seconds > 0 && (seconds < 1 || seconds > MAX_TURN_SECONDS)) {
            notes.add(
                    line,
                    "the duration of '" + layout + "' is " + (seconds < 1 ? "raised to 1 s" : "capped at a year"));
        }
        turnsByMonitor
                .computeIfAbsent(monitor, none -> new ArrayList<>())
                .add(new Turn(line, layout, Duration.ofMillis(Math.round(bounded * 1000))));
    }

    WallDraft around(String heading, Keys defaults, List<CameraDraft> cameras) {
        List<ScreenDraft> screens = new ArrayList<>();
        turnsByMonitor.forEach((monitor, turns) -> screens.add(screen(monitor, turns)));
        return screens.size() == 1 && screens.get(0).monitor() == 1
                ? new WallDraft(
                        heading, defaults, cameras, layouts, screens.get(0).tour(), List.of())
                : new WallDraft(heading, defaults, cameras, layouts, null, screens);
    }

    private ScreenDraft screen(int monitor, List<Turn> turns) {
        List<Duration> lengths = turns.stream()
                .map(Turn::length)
                .filter(length -> !length.isZero())
                .toList();
        if (turns.size() < 2 || turns.get(0).length.isZero()) {
            return new ScreenDraft(monitor, turns.get(0).layout, null);
        }
        Duration usual =
                Collections.max(lengths, Comparator.comparingInt(each -> Collections.frequency(lengths, each)));
        turns.stream()
                .filter(turn -> !turn.length.equals(usual))
                .forEach(turn -> notes.leftOut(
                        turn.line,
                        "the " + seconds(turn.length) + " of '" + turn.layout + "'",
                        "a tour gives each layout the same time, here " + seconds(usual)));
        return new ScreenDraft(
                monitor, null, new TourDraft(turns.stream().map(Turn::layout).toList(), usual));
    }

    private static String seconds(Duration length) {
        return BigDecimal.valueOf(length.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }
}
