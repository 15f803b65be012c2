/** What the wall measures, for Prometheus and for {@code --stats}. */
package dev.camwall.client.api.metrics;
