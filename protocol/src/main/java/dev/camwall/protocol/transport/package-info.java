/** One track's packets over TCP, UDP or multicast, from the socket to its depacketizer. */
package dev.camwall.protocol.transport;
