/** RTP AV1 payloads to temporal units. */
package dev.camwall.protocol.av1;
