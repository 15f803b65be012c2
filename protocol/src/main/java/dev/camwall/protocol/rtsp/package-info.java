/** The RTSP client: one conversation with one camera. */
package dev.camwall.protocol.rtsp;
