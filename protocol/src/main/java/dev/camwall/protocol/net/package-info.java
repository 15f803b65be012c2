/** The threads, name look-ups and TCP connections that all cameras share. */
package dev.camwall.protocol.net;
