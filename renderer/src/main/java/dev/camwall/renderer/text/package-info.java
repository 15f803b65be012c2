/** Shaping text with HarfBuzz and rasterising its glyphs with FreeType. Render thread only. */
package dev.camwall.renderer.text;
