package dev.camwall.simulator.login;

import java.util.LinkedHashSet;
import java.util.Set;

/** The last few thousand nonces. */
final class RecentNonces {
    private static final int CAPACITY = 4096;

    private final Set<String> values = new LinkedHashSet<>();

    /** Returns whether it is new. */
    boolean add(String value) {
        boolean added = values.add(value);
        if (values.size() > CAPACITY) {
            values.remove(values.iterator().next());
        }
        return added;
    }

    boolean contains(String value) {
        return values.contains(value);
    }
}
