package dev.camwall.client.ui.cameras;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.ui.kit.NameSearch;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.config.camera.GroupPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cameras by group, as far as a search finds them. Its rows are made anew only when they would differ. */
final class CameraTree {
    /** The last two are folded for the search. */
    private record Entry(int index, String name, String foldedName, String foldedWithGroup) {}

    /** Its parts are in the file's order. */
    private record Node(List<String> path, Map<String, Node> groups, List<Entry> cameras) {
        Node(List<String> path) {
            this(path, new LinkedHashMap<>(), new ArrayList<>());
        }

        Node inner(List<String> levels) {
            int depth = path.size();
            return depth == levels.size()
                    ? this
                    : groups.computeIfAbsent(levels.get(depth), any -> new Node(levels.subList(0, depth + 1)))
                            .inner(levels);
        }
    }

    /** A site with more cameras starts with its groups collapsed. */
    private static final int MOST_EXPANDED = 16;

    private final Map<Condition, String> foldedConditions = new EnumMap<>(Condition.class);
    /** The groups that the operator has turned the other way from how they start, in the whole tree and in a search. */
    private final Set<List<String>> turned = new HashSet<>();

    private final Set<List<String>> turnedInSearch = new HashSet<>();
    private List<String> names = List.of();
    private Map<String, String> groups = Map.of();
    private List<Set<Condition>> conditions = List.of();
    private @Nullable Words language;
    private Node root = new Node(List.of());
    private List<String> terms = List.of();
    private @Nullable Condition only;
    private List<CameraRow> rows = List.of();
    private List<Entry> found = List.of();
    private boolean outdated;

    /** Each word must be part of a camera's name, group or condition. */
    void search(String query, @Nullable Condition condition) {
        terms = NameSearch.terms(query);
        only = condition;
        turnedInSearch.clear();
        outdated = true;
    }

    private boolean isSearching() {
        return only != null || !terms.isEmpty();
    }

    void setExpanded(List<String> group, boolean expanded) {
        Set<List<String>> set = isSearching() ? turnedInSearch : turned;
        if (expanded != isExpanded(group) && !set.remove(group)) {
            set.add(group);
        }
        outdated = true;
    }

    private boolean isExpanded(List<String> group) {
        return isSearching()
                ? !turnedInSearch.contains(group)
                : (names.size() <= MOST_EXPANDED) != turned.contains(group);
    }

    /** Returns whether the rows are new. */
    boolean follow(ScreenState state) {
        List<String> present = state.cameras().stream().map(CameraStatus::name).toList();
        if (!present.equals(names) || !state.groups().equals(groups)) {
            index(present, state.groups());
        }
        List<Set<Condition>> now = Condition.ofAll(state);
        if (!outdated && now.equals(conditions) && state.words().equals(language)) {
            return false;
        }
        outdated = false;
        conditions = now;
        language = state.words();
        for (Condition condition : Condition.values()) {
            foldedConditions.put(condition, NameSearch.fold(condition.name(state.words())));
        }
        rows = new ArrayList<>();
        found = addRows(root, rows);
        return true;
    }

    private void index(List<String> cameras, Map<String, String> groupsByCamera) {
        record Group(Node node, String folded) {}
        names = cameras;
        groups = groupsByCamera;
        root = new Node(List.of());
        Map<String, Group> byPath = new HashMap<>();
        for (int index = 0; index < cameras.size(); index++) {
            String name = cameras.get(index);
            Group group = byPath.computeIfAbsent(
                    groups.getOrDefault(name, ""),
                    path -> new Group(root.inner(GroupPath.levels(path)), NameSearch.fold(path)));
            String folded = NameSearch.fold(name);
            group.node.cameras.add(new Entry(index, name, folded, folded + " " + group.folded));
        }
        outdated = true;
    }

    /** Of what is in the node. Returns the cameras that were found there, also in collapsed groups. */
    private List<Entry> addRows(Node node, List<CameraRow> to) {
        List<Entry> all = new ArrayList<>();
        for (Node group : node.groups.values()) {
            List<CameraRow> inner = new ArrayList<>();
            List<Entry> members = addRows(group, inner);
            if (!members.isEmpty()) {
                boolean expanded = isExpanded(group.path);
                to.add(new CameraRow.OfGroup(
                        group.path,
                        expanded,
                        members.stream().map(Entry::name).toList(),
                        count(members, Condition.DOWN),
                        count(members, Condition.ACTIVE) > 0));
                to.addAll(expanded ? inner : List.of());
                all.addAll(members);
            }
        }
        for (Entry camera : node.cameras) {
            Set<Condition> own = conditions.get(camera.index);
            if (matches(camera, own)) {
                Condition shown = only != null ? only : own.iterator().next();
                to.add(new CameraRow.OfCamera(camera.name, node.path.size(), camera.index, shown));
                all.add(camera);
            }
        }
        return all;
    }

    /** A condition counts from its third letter, or its whole word, since a shorter term is a part of most of them. */
    private boolean matches(Entry camera, Set<Condition> own) {
        for (String term : terms) {
            if (!camera.foldedWithGroup.contains(term)
                    && own.stream()
                            .map(condition -> foldedConditions.getOrDefault(condition, ""))
                            .noneMatch(word -> term.length() < 3 ? word.equals(term) : word.startsWith(term))) {
                return false;
            }
        }
        return only == null || own.contains(only);
    }

    private int count(List<Entry> among, Condition condition) {
        int count = 0;
        for (Entry camera : among) {
            count += conditions.get(camera.index).contains(condition) ? 1 : 0;
        }
        return count;
    }

    /** Among all cameras, whatever the search. */
    long count(Condition condition) {
        return conditions.stream().filter(own -> own.contains(condition)).count();
    }

    List<CameraRow> rows() {
        return rows;
    }

    int foundCount() {
        return found.size();
    }

    /** The one whose name is what was typed, or starts with it, or has its words; or else the first that was found. */
    Optional<String> likeliest() {
        String typed = String.join(" ", terms);
        return found.stream()
                .filter(any -> !terms.isEmpty())
                .min(Comparator.comparingInt(camera -> rank(camera.foldedName, typed)))
                .map(Entry::name);
    }

    private int rank(String name, String typed) {
        if (name.startsWith(typed)) {
            return name.length() == typed.length() ? 0 : 1;
        }
        return terms.stream().allMatch(name::contains) ? 2 : 3;
    }
}
