/** RTSP messages and interleaved frames as bytes. */
package dev.camwall.protocol.wire;
