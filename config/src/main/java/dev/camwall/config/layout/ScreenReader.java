package dev.camwall.config.layout;

import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.Tour;
import dev.camwall.config.yaml.Known;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads {@code tour} and {@code screens}. */
public final class ScreenReader {
    private static final int MAX_SCREENS = 16;
    private static final Duration DEFAULT_TURN = Duration.ofSeconds(30);

    private final Known layouts;
    private final Mistakes mistakes;
    private final Map<String, Integer> linesByMonitor = new HashMap<>();

    /** There is at least one name, and they are in file order. */
    public ScreenReader(Set<String> layoutNames, Mistakes mistakes) {
        this.layouts = new Known("layout", layoutNames);
        this.mistakes = mistakes;
    }

    public List<ScreenConfig> read(Section top) {
        Tour shared = top.read("tour", this::readTour).orElse(null);
        return top.read("screens", list -> readScreens(list, shared))
                .orElse(List.of(screen(null, Optional.empty(), shared)));
    }

    private List<ScreenConfig> readScreens(Value list, @Nullable Tour shared) {
        List<Value> entries = list.items();
        if (entries.isEmpty() || entries.size() > MAX_SCREENS) {
            throw list.mistake("expected from 1 to " + MAX_SCREENS + " screens");
        }
        return entries.stream()
                .flatMap(entry -> mistakes.attempt(() -> readScreen(entry, shared)).stream())
                .toList();
    }

    private ScreenConfig readScreen(Value entry, @Nullable Tour shared) {
        Section keys = entry.section("monitor: 1");
        keys.keepOneOf("layout", "tour");
        ScreenConfig screen = screen(
                keys.read("monitor", this::readMonitor).orElse(null),
                keys.read("layout", layouts::resolve),
                keys.read("tour", this::readTour).orElse(shared));
        keys.refuseOtherKeys();
        return screen;
    }

    /** A screen with a layout of its own runs the shared tour only when the operator starts it. */
    private ScreenConfig screen(@Nullable String monitor, Optional<String> layout, @Nullable Tour tour) {
        String first =
                (tour != null ? tour.layouts() : layouts.names()).iterator().next();
        return new ScreenConfig(monitor, layout.orElse(first), tour, tour != null && layout.isEmpty());
    }

    private String readMonitor(Value value) {
        String monitor = Names.tidy(value.text());
        if (!monitor.matches("\\P{Cc}{1,128}") || (monitor.matches("-?\\d+") && !monitor.matches("[1-9]\\d?"))) {
            throw value.mistake("expected a number from 1 to 99, or a name such as HDMI-1");
        }
        Integer firstLine = linesByMonitor.putIfAbsent(monitor.toLowerCase(Locale.ROOT), value.line());
        if (firstLine != null) {
            throw value.mistake("the screen on line " + firstLine + " has it already");
        }
        return monitor;
    }

    private Tour readTour(Value value) {
        Section keys = value.section("layouts: [Day, Night], every: 30s");
        Optional<Value> listed = keys.get("layouts");
        Duration every = keys.read("every", Turns::readLength).orElse(DEFAULT_TURN);
        keys.refuseOtherKeys();
        if (listed.isEmpty() && layouts.names().size() < 2) {
            throw value.mistake("needs at least two layouts to take turns");
        }
        return new Tour(listed.map(list -> Turns.read(list, layouts)).orElse(List.copyOf(layouts.names())), every);
    }
}
