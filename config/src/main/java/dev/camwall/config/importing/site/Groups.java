package dev.camwall.config.importing.site;

import dev.camwall.config.yaml.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The groups of a flat list, in which each camera names its own. Each becomes a layout. */
public final class Groups {
    private final Map<String, Place> places = new HashMap<>();
    private final Map<Place, List<String>> members = new LinkedHashMap<>();

    /** A blank group is none. */
    public void add(int line, String group, String camera) {
        String name = Names.tidy(group);
        if (!name.isEmpty()) {
            Place place = places.computeIfAbsent(name, first -> new Place(line, name));
            members.computeIfAbsent(place, first -> new ArrayList<>()).add(camera);
        }
    }

    public void addTo(Site site) {
        if (!members.isEmpty()) {
            site.views().addGroups(site.cameraNames(), members);
        }
    }
}
