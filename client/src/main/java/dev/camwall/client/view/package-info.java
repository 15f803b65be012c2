/** What one screen shows, as plain rules of commands and time. */
@NullMarked
package dev.camwall.client.view;

import org.jspecify.annotations.NullMarked;
