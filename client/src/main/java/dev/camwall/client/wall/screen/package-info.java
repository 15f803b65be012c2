/** One screen at work: its view and controls, joined to the cameras. */
@NullMarked
package dev.camwall.client.wall.screen;

import org.jspecify.annotations.NullMarked;
