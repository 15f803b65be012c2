/** Figures as a table and as a chart. */
@NullMarked
package dev.camwall.benchmark.report;

import org.jspecify.annotations.NullMarked;
