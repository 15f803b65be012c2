/** An operator's keys and mouse at a real window, judged by its pixels. */
@NullMarked
package dev.camwall.client.e2e.operator;

import org.jspecify.annotations.NullMarked;
