/** Made scenes with known answers, for scoring the detection of activity and tampering. */
@NullMarked
package dev.camwall.benchmark.scene;

import org.jspecify.annotations.NullMarked;
