/** Requests over HTTP and HTTPS: MJPEG streams, polled pictures, and downloads for a demuxer. */
package dev.camwall.protocol.http;
