/** Talking to an ONVIF device, and its streams. One thread runs all of it, so that no network loop parses XML. */
package dev.camwall.protocol.onvif;
