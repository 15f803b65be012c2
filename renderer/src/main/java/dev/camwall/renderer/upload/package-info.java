/** Frames into textures, from the host's memory or from CUDA's. */
package dev.camwall.renderer.upload;
