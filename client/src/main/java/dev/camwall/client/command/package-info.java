/** The one vocabulary in which people and programs tell the wall what to do. */
@NullMarked
package dev.camwall.client.command;

import org.jspecify.annotations.NullMarked;
