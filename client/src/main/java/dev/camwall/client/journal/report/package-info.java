/** Sums up a span of the history, for a shift's report. */
@NullMarked
package dev.camwall.client.journal.report;

import org.jspecify.annotations.NullMarked;
