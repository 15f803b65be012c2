/** RTP JPEG payloads to JPEG files. */
package dev.camwall.protocol.jpeg;
