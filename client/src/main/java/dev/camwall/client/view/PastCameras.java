package dev.camwall.client.view;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Which cameras a screen shows in the past. It outlasts a change of layout. */
final class PastCameras {
    private boolean all;
    /** Those in the past, or with {@code all} those that are not. */
    private final Set<String> named = new HashSet<>();

    void chooseAll() {
        all = true;
        named.clear();
    }

    void choose(Collection<String> cameras) {
        all = false;
        named.clear();
        named.addAll(cameras);
    }

    void set(String camera, boolean past) {
        if (past == all) {
            named.remove(camera);
        } else {
            named.add(camera);
        }
    }

    boolean has(String camera) {
        return all != named.contains(camera);
    }

    boolean isAll() {
        return all;
    }

    boolean isEmpty() {
        return !all && named.isEmpty();
    }
}
