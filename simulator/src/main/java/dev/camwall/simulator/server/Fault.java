package dev.camwall.simulator.server;

/** What is wrong with a simulated camera. */
public enum Fault {
    /** Mended. Viewers that sat through a stall go on, missing whatever came before the latest key frame. */
    NONE,
    /** Sends nothing and ignores requests, with its sockets left open. */
    STALL,
    /** Drops its connections. Cameras share a port, so a new connection is cut at its first request. */
    DOWN
}
