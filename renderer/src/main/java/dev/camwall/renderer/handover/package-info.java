/** The hand-over of frames from the decode workers to the render thread. */
package dev.camwall.renderer.handover;
