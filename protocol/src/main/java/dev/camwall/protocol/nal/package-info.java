/**
 * H.264 and H.265 payloads to access units. {@code NalDepacketizer} unpacks NAL units, {@code AccessUnitAssembler}
 * finds where pictures end, and {@code AccessUnitScanner} reads their roles through a {@code NalSyntax}.
 */
package dev.camwall.protocol.nal;
