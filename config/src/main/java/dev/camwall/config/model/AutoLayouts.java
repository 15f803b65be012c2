package dev.camwall.config.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The layouts that a wall makes by itself: one for each group, or without groups one grid of all cameras. */
public final class AutoLayouts {
    /** For the cameras that are in no group, where others are. */
    public static final String OTHER_CAMERAS = "Other cameras";

    private static final int MOST_ON_A_PAGE = 25;

    private AutoLayouts() {}

    /** In the order of each group's first camera. */
    public static List<Layout> of(List<CameraConfig> cameras) {
        if (cameras.stream().allMatch(camera -> camera.group() == null)) {
            return List.of(Layout.holding(
                    WallConfig.ALL_CAMERAS,
                    cameras.stream().map(CameraConfig::name).toList()));
        }
        Map<String, List<Layout.Content>> groups = new LinkedHashMap<>();
        cameras.stream()
                .sorted(Comparator.comparing(camera -> camera.group() == null))
                .forEach(camera -> groups.computeIfAbsent(
                                Objects.requireNonNullElse(camera.group(), OTHER_CAMERAS), first -> new ArrayList<>())
                        .add(Layout.Content.of(camera.name())));
        Set<String> taken = new HashSet<>(groups.keySet());
        List<Layout> layouts = new ArrayList<>();
        groups.forEach((group, members) -> {
            // Even pages: 26 cameras are 13 and 13, and not 25 and 1.
            int pages = Math.floorDiv(members.size() + MOST_ON_A_PAGE - 1, MOST_ON_A_PAGE);
            GridShape grid = GridShape.holding((members.size() + pages - 1) / pages);
            for (int page = 0; page < pages; page++) {
                int from = (page * members.size() + pages - 1) / pages;
                int to = ((page + 1) * members.size() + pages - 1) / pages;
                // The first keeps the group's name, so a tour that names it outlasts the group's growth.
                layouts.add(grid.filled(page == 0 ? group : claimPageName(group, taken), members.subList(from, to)));
            }
        });
        return layouts;
    }

    public static List<String> namesOf(List<CameraConfig> cameras) {
        return of(cameras).stream().map(Layout::name).toList();
    }

    private static String claimPageName(String group, Set<String> taken) {
        for (int number = 2; ; number++) {
            String name = group + " (" + number + ")";
            if (taken.add(name)) {
                return name;
            }
        }
    }

    /** The automatic ones, and after them the file's. One of the file's takes the place of its namesake. */
    public static List<Layout> before(List<Layout> listed, List<CameraConfig> cameras) {
        Map<String, Layout> byName = new LinkedHashMap<>();
        Stream.concat(of(cameras).stream(), listed.stream()).forEach(layout -> byName.put(layout.name(), layout));
        return List.copyOf(byName.values());
    }
}
