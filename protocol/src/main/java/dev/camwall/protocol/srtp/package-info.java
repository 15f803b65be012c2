/** Decrypts SRTP (RFC 3711, 6188 and 7714) with a key from the description (RFC 4568), on the JDK's ciphers. */
package dev.camwall.protocol.srtp;
