package dev.camwall.config.draft;

/** What stands after a key: one value, or keys of its own. */
public sealed interface Setting permits Text, Keys {}
