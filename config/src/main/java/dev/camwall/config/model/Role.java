package dev.camwall.config.model;

import dev.camwall.media.base.Named;

/** What a user may do. Each role may do all that those before it may. */
public enum Role implements Named {
    /** Watches. */
    VIEWER,
    /** Also steers, answers and exports. */
    OPERATOR,
    /** Also sets up. */
    ADMIN;

    public boolean includes(Role needed) {
        return compareTo(needed) >= 0;
    }
}
