package dev.camwall.simulator.clip;

/** Where a clip comes from. Equal footage gives equal clips. */
public sealed interface Footage permits ClipSpec, Recording {}
