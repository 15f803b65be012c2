package dev.camwall.simulator.clip;

/** Where a clip comes from. Equal sources give equal clips. */
public sealed interface ClipSource permits ClipSpec, ClipFile {}
