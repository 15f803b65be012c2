/** Scores the detection of activity and tampering against the scenes' answers. */
@NullMarked
package dev.camwall.benchmark.activity;

import org.jspecify.annotations.NullMarked;
