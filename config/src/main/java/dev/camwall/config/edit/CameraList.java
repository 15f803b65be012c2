package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.Splice;
import dev.camwall.config.edit.splice.TreeDiff;
import dev.camwall.config.edit.splice.Trees;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.WallConfig;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The file's {@code cameras} as one item for each camera, and the way from a changed list back to entries. */
record CameraList(
        List<Object> entries, List<List<String>> channels, List<ListedCamera> all, Map<String, Object> defaults) {
    /**
     * An entry after a change.
     *
     * @param origin the index of the entry whose text it keeps, or -1
     * @param name of its first camera
     */
    record Entry(int origin, String name, Map<String, Object> keys) {}

    /** The configuration is the one that this tree loads to. */
    static CameraList of(Map<String, Object> root, WallConfig config, ConfigLoader loader) {
        List<Object> entries = Values.list(root.get("cameras"));
        List<List<String>> channels = new ArrayList<>();
        List<ListedCamera> all = new ArrayList<>();
        for (int entry = 0; entry < entries.size(); entry++) {
            Map<String, Object> keys = Values.map(entries.get(entry));
            channels.add(
                    keys.containsKey("channels")
                            ? loader.channels(Values.texts(keys.get("channels")).collect(Collectors.joining(",")))
                            : List.of(""));
            for (String channel : channels.get(entry)) {
                CameraConfig loaded = config.cameras().get(all.size());
                all.add(new ListedCamera(loaded.name(), entry, channel, keys, loaded));
            }
        }
        return new CameraList(entries, channels, all, Values.map(root.get("defaults")));
    }

    /**
     * Neighbours that still share all their keys stay one {@code channels} entry. The entry's text stays with the first
     * cameras that have not changed, even if that is only one.
     */
    List<Entry> entriesOf(List<ListedCamera> cameras) {
        List<List<ListedCamera>> runs = new ArrayList<>();
        ListedCamera last = null;
        for (ListedCamera camera : cameras) {
            if (last == null
                    || camera.channel().isEmpty()
                    || last.entry() != camera.entry()
                    || !last.keys().equals(camera.keys())) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(camera);
            last = camera;
        }
        Set<Integer> partlyUnchanged = cameras.stream()
                .filter(this::isUnchanged)
                .map(ListedCamera::entry)
                .collect(Collectors.toSet());
        Set<Integer> kept = new HashSet<>();
        List<Entry> result = new ArrayList<>();
        for (List<ListedCamera> run : runs) {
            ListedCamera first = run.get(0);
            List<String> numbers = run.stream().map(ListedCamera::channel).toList();
            Map<String, Object> keys = new LinkedHashMap<>(first.keys());
            boolean keepsText =
                    (isUnchanged(first) || !partlyUnchanged.contains(first.entry())) && kept.add(first.entry());
            if (!numbers.equals(channels.get(first.entry()))) {
                if (run.size() > 1) {
                    keys.put("channels", ranges(numbers));
                } else {
                    keys = (keepsText && isUnchanged(first)
                                    ? first.onlyChannel(defaults)
                                    : first.alone(defaults, false))
                            .keys();
                }
            }
            result.add(new Entry(keepsText ? first.entry() : -1, first.name(), keys));
        }
        return result;
    }

    private boolean isUnchanged(ListedCamera camera) {
        return camera.keys().equals(entries.get(camera.entry()));
    }

    /** An entry that stays keeps its text and its comments, wherever it moves. */
    List<Splice> splicesTo(List<Entry> wanted) {
        List<Object> list = List.of("cameras");
        List<Integer> kept =
                wanted.stream().map(Entry::origin).filter(at -> at >= 0).toList();
        List<Integer> sorted = kept.stream().sorted().toList();
        List<Splice> splices = new ArrayList<>();
        for (Entry entry : wanted) {
            if (entry.origin() >= 0 && !entry.keys().equals(entries.get(entry.origin()))) {
                splices.addAll(TreeDiff.between(
                        Trees.child(list, entry.origin()),
                        Written.toTree(entries.get(entry.origin())),
                        Written.toTree(entry.keys())));
            }
        }
        for (int at = entries.size() - 1; at >= 0; at--) {
            if (Collections.binarySearch(sorted, at) < 0) {
                splices.add(new Splice.Remove(Trees.child(list, at)));
            }
        }
        if (!kept.equals(sorted)) {
            splices.add(new Splice.Reorder(
                    list,
                    kept.stream()
                            .map(at -> Collections.binarySearch(sorted, at))
                            .toList()));
        }
        for (int at = 0; at < wanted.size(); at++) {
            if (wanted.get(at).origin() < 0) {
                splices.add(new Splice.Insert(
                        list, at, Written.toTree(wanted.get(at).keys())));
            }
        }
        return splices;
    }

    /** As in {@code 1-4,7}. A range's numbers are as wide as its first. */
    private static String ranges(List<String> numbers) {
        List<String> ranges = new ArrayList<>();
        for (int start = 0, end = 0; start < numbers.size(); start = ++end) {
            String first = numbers.get(start);
            while (end + 1 < numbers.size()
                    && numbers.get(end + 1)
                            .equals(String.format(
                                    Locale.ROOT,
                                    "%0" + first.length() + "d",
                                    Integer.parseInt(numbers.get(end)) + 1))) {
                end++;
            }
            ranges.add(start == end ? first : first + "-" + numbers.get(end));
        }
        return String.join(",", ranges);
    }
}
