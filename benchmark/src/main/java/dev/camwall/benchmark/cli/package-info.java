/** The benchmark's commands. */
@NullMarked
package dev.camwall.benchmark.cli;

import org.jspecify.annotations.NullMarked;
