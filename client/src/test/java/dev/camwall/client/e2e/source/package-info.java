/**
 * Every kind of source under every fault, judged by the time of capture that each picture carries. Start at
 * {@code SourceTable}, then {@code SourceFaultsIT}.
 */
package dev.camwall.client.e2e.source;
