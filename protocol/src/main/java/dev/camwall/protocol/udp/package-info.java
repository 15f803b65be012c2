/** RTP and RTCP in datagrams. */
package dev.camwall.protocol.udp;
