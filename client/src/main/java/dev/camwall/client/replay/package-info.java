/** The past: playing a recording, and saving snapshots and clips as evidence. */
@NullMarked
package dev.camwall.client.replay;

import org.jspecify.annotations.NullMarked;
