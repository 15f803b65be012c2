/** Recorded video, wherever it is kept. */
package dev.camwall.media.archive;
