/** The threads, name look-ups, TCP and TLS that all cameras share, and the masking of secrets in transcripts. */
package dev.camwall.protocol.net;
