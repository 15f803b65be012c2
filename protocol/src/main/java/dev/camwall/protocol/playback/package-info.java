/**
 * An archive over any recorder that plays by RTSP. A {@code PlaybackRead} runs one {@code PlaybackSession} after another,
 * {@code CaptureTimes} dates their packets, and {@code UnitSelector} decides which units the reader gets.
 */
package dev.camwall.protocol.playback;
