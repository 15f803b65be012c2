/** The last minute of each camera, as compressed frames in memory under one budget. */
@NullMarked
package dev.camwall.client.camera.ring;

import org.jspecify.annotations.NullMarked;
