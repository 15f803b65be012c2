package dev.camwall.client.ui.timeline;

import dev.camwall.client.journal.Journal;
import dev.camwall.client.replay.Archives;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;

/** What the controls read of the past. The revision rises with each change to the journal's rows. Answers come back on the wall's thread. */
public record PastSources(Archives archives, Journal journal, LongSupplier revision, Executor wallThread) {}
