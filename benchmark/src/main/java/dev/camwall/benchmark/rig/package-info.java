/** What a measurement stands on: cameras, a screen that can be read, and the players' processes. */
@NullMarked
package dev.camwall.benchmark.rig;

import org.jspecify.annotations.NullMarked;
