/** H.264 and H.265 payloads to access units. */
package dev.camwall.protocol.nal;
