package dev.camwall.client.view;

import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.AutoLayouts;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.WallConfig;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** One screen's layouts in the file's order, each as the operator has left it. */
final class LayoutStates {
    private Map<String, LayoutState> byName = new LinkedHashMap<>();
    private List<Layout> filed = List.of();
    private Set<String> automatic = Set.of();
    private Set<String> cameras = Set.of();
    private Set<String> floors = Set.of();

    LayoutStates(WallConfig wall) {
        configure(wall);
    }

    /** A state lasts while its layout is unchanged, and all that it names is still there. */
    void configure(WallConfig wall) {
        cameras = wall.cameras().stream().map(CameraConfig::name).collect(Collectors.toSet());
        floors = wall.map().floors().stream().map(SiteMap.Floor::name).collect(Collectors.toSet());
        filed = wall.layouts();
        automatic = AutoLayouts.of(wall.cameras()).stream()
                .filter(layout -> wall.autoLayouts() && filed.contains(layout))
                .map(Layout::name)
                .collect(Collectors.toUnmodifiableSet());
        Map<String, LayoutState> before = byName;
        byName = new LinkedHashMap<>();
        for (Layout layout : wall.layouts()) {
            LayoutState old = before.get(layout.name());
            boolean lasts = old != null && old.filed.equals(layout) && old.namesOnly(cameras, floors);
            byName.put(layout.name(), lasts ? old : new LayoutState(layout));
        }
        byName.values().stream().flatMap(LayoutState::activityTiles).forEach(tile -> tile.keepOnly(cameras::contains));
    }

    void reset() {
        byName.replaceAll((name, state) -> new LayoutState(state.filed));
    }

    /** Throws a {@link Refusal} if there is none. */
    void replace(String layout, UnaryOperator<LayoutState> change) {
        if (byName.computeIfPresent(layout, (name, state) -> change.apply(state)) == null) {
            throw Refusal.unknown("layout");
        }
    }

    List<Layout> filed() {
        return filed;
    }

    Set<String> automatic() {
        return automatic;
    }

    Set<String> changed() {
        return byName.values().stream()
                .filter(LayoutState::isChanged)
                .map(state -> state.filed.name())
                .collect(Collectors.toUnmodifiableSet());
    }

    LayoutState named(String layout) {
        return Objects.requireNonNull(byName.get(layout));
    }

    List<String> names() {
        return List.copyOf(byName.keySet());
    }

    boolean hasLayout(String name) {
        return byName.containsKey(name);
    }

    boolean hasCamera(String name) {
        return cameras.contains(name);
    }

    boolean hasFloor(String name) {
        return floors.contains(name);
    }

    void setAlarmed(List<String> names) {
        byName.values().forEach(state -> state.setAlarmed(names));
    }

    List<SavedView.Edit> edits() {
        return byName.values().stream().flatMap(state -> state.edits().stream()).toList();
    }

    /** Edits that name what the file no longer has are dropped. */
    void redo(List<SavedView.Edit> edits) {
        edits.stream()
                .filter(edit -> hasLayout(edit.layout()) && cameras.containsAll(edit.cameras()))
                .collect(Collectors.groupingBy(SavedView.Edit::layout))
                .forEach((layout, own) -> replace(layout, state -> state.redone(own)));
    }
}
