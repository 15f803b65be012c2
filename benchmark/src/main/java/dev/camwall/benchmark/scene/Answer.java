package dev.camwall.benchmark.scene;

/** What is true of a scene between two of its seconds. Outside its answers a scene is calm, and its camera untouched. */
public record Answer(Kind kind, double from, double until) {
    public enum Kind {
        /** Something moves, and must be marked. */
        ACTIVITY,
        /** A mark of activity is neither needed nor false, as while someone stands and fidgets. */
        EITHER,
        COVERED,
        BLURRED,
        MOVED,
        /** The wall knows that it is steering the camera. */
        STEERED,
        /** The wall changes between the camera's main and sub streams. */
        STREAM_CHANGED,
        /** The wall is off, and keeps only what it has stored. */
        WALL_OFF;

        public boolean isTampering() {
            return this == COVERED || this == BLURRED || this == MOVED;
        }
    }

    public boolean holdsAt(double seconds) {
        return seconds >= from && seconds < until;
    }
}
