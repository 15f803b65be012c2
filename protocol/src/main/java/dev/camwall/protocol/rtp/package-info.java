/** RTP and RTCP reception, whatever carries the packets. */
package dev.camwall.protocol.rtp;
