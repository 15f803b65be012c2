package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.StreetClip;

/** How long a program warms up once all its cameras show, how long it is then watched, and what the cameras show. */
public record TrialPlan(double warmUpSeconds, double seconds, StreetClip clip) {}
