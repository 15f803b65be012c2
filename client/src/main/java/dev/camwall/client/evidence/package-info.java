/** Snapshots and clips on disk, each with a sidecar that says what it is. */
@NullMarked
package dev.camwall.client.evidence;

import org.jspecify.annotations.NullMarked;
