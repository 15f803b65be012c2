package dev.camwall.client.ui.timeline;

import dev.camwall.client.journal.Journal;
import dev.camwall.client.replay.Archives;
import java.util.concurrent.Executor;

/** What the timeline reads. Answers come back on the wall's thread. */
public record PastSources(Archives archives, Journal journal, Executor wallThread) {}
