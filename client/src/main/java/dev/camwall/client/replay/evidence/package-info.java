/** Snapshots and clips in the evidence folder: saving them, playing them again, and deleting old ones. */
@NullMarked
package dev.camwall.client.replay.evidence;

import org.jspecify.annotations.NullMarked;
