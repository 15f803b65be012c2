package dev.camwall.simulator.ptz;

/** A named position. */
public record Preset(String token, String name, Ptz position) {}
