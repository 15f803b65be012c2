/** Labels and banners over the pictures. Render thread only. */
package dev.camwall.renderer.overlay;
