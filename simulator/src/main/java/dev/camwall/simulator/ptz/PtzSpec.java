package dev.camwall.simulator.ptz;

import dev.camwall.simulator.clip.ClipSpec;
import java.util.List;

/** Where a steerable camera hangs: all that it can turn to, and the places in that which have names. */
public record PtzSpec(ClipSpec panorama, List<Preset> presets) {}
