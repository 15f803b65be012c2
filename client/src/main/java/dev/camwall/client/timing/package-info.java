/** What the times of a stream's pictures tell: how often they come, and how late. None of it is thread-safe. */
package dev.camwall.client.timing;
