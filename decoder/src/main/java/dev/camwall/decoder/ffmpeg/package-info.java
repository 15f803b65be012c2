/** Loading FFmpeg, and reading its errors. */
package dev.camwall.decoder.ffmpeg;
