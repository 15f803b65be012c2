package dev.camwall.protocol.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A received message's headers. Names match in any case, values are trimmed, and repeats are kept. */
public final class Headers {
    private final Map<String, List<String>> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final List<String> lines;

    /** Skips lines that are not headers. */
    Headers(List<String> lines) {
        this.lines = List.copyOf(lines);
        List<String> previous = null;
        for (String line : lines) {
            int colon = line.indexOf(':');
            if (previous != null && (line.startsWith(" ") || line.startsWith("\t"))) {
                int last = previous.size() - 1;
                previous.set(last, (previous.get(last) + " " + line.trim()).trim());
            } else if (colon > 0) {
                previous = values.computeIfAbsent(line.substring(0, colon).trim(), name -> new ArrayList<>());
                previous.add(line.substring(colon + 1).trim());
            }
        }
    }

    List<String> lines() {
        return lines;
    }

    public List<String> all(String name) {
        return List.copyOf(values.getOrDefault(name, List.of()));
    }

    /** Empty when absent. */
    public String first(String name) {
        List<String> found = values.get(name);
        return found == null ? "" : found.get(0);
    }

    /** Negative when absent or not a number, and Long.MAX_VALUE when too long to read. */
    public long number(String name) {
        String value = first(name);
        if (!value.matches("[0-9]+")) {
            return -1;
        }
        return value.length() > 18 ? Long.MAX_VALUE : Long.parseLong(value);
    }
}
