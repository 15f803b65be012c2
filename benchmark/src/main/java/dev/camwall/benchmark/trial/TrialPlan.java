package dev.camwall.benchmark.trial;

import java.nio.file.Path;

/** How long a program warms up once all its cameras show, how long it is then watched, and where footage is kept. */
public record TrialPlan(double warmUpSeconds, double seconds, Path cache) {}
