/** One run of one program, and what it gave. */
@NullMarked
package dev.camwall.benchmark.trial;

import org.jspecify.annotations.NullMarked;
