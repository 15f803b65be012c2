/** Frames into textures, from the host's memory, from CUDA's or from dma-bufs. */
package dev.camwall.renderer.upload;
