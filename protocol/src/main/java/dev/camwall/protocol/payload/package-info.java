/** Which RTP payload formats are played, and by what. */
package dev.camwall.protocol.payload;
