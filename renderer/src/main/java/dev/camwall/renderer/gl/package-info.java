/** Thin wrappers of OpenGL objects. Render thread only. */
package dev.camwall.renderer.gl;
