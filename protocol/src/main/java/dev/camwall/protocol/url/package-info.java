/** RTSP's URLs, as cameras write them. */
package dev.camwall.protocol.url;
