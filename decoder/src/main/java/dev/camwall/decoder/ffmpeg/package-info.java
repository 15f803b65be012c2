/** Loading FFmpeg, and the helpers that its callers share: errors, options and codec numbers. */
package dev.camwall.decoder.ffmpeg;
