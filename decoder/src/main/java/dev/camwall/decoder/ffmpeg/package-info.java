/** Loading FFmpeg, and what its callers share: errors, options, codec numbers and extradata. */
package dev.camwall.decoder.ffmpeg;
