/** An HTTP URL as a source: MJPEG streams, polled pictures, and downloads for a demuxer. */
package dev.camwall.protocol.http;
