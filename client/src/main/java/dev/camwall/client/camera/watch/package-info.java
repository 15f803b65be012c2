/** Gives a camera's thumbnails to its detectors, and tells the wall what they have found. */
@NullMarked
package dev.camwall.client.camera.watch;

import org.jspecify.annotations.NullMarked;
