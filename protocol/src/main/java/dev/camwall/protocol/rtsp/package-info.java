/**
 * The RTSP client. {@code RtspSource} opens an {@code RtspConnection}, which tries routes in turn. On each, an
 * {@code RtspHandler} owns the channel and an {@code RtspSession} takes the steps.
 */
package dev.camwall.protocol.rtsp;
