/** What a change to the wall's file means, and which changes a request may make. The text is left to {@code splice}. */
@NullMarked
package dev.camwall.config.edit;

import org.jspecify.annotations.NullMarked;
