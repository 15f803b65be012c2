/** What a camera says of its tracks. */
package dev.camwall.protocol.sdp;
