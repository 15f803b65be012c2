/** A floor's model in a GL context: its upload, a step at a time, and its picture. Render thread only. */
@NullMarked
package dev.camwall.renderer.map.model;

import org.jspecify.annotations.NullMarked;
