package dev.camwall.client.schema;

/** Spells the names of wall.yaml: {@code cameras.fit} for a key, and {@code cameras.fit: cover} for one of its words. */
final class Vocabulary {
    private Vocabulary() {}

    /** Lists add no level. */
    static String key(String parent, String key) {
        return parent.isEmpty() ? key : inside(parent) + "." + key;
    }

    /** {@code overlay: red} is short for its first parameter. */
    static String word(String path, String word) {
        return inside(path).replaceFirst("overlay$", "overlay.color") + ": " + word;
    }

    /** A key of {@code defaults} holds what a camera's does, and one reader reads both. */
    static String inside(String path) {
        return path.replaceFirst("^defaults\\.", "cameras.");
    }
}
