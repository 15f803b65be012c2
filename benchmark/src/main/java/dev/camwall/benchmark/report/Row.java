package dev.camwall.benchmark.report;

import dev.camwall.benchmark.trial.Figures;

/** One program's figures for one piece of work. */
public record Row(String work, String program, Figures figures) {}
