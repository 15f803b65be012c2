package dev.camwall.simulator.device;

/** Where a device reports an address of its own. */
public enum Reported {
    /** The XAddrs of a ProbeMatch. */
    IN_DISCOVERY,
    /** GetServices and GetCapabilities. */
    IN_SERVICES,
    /** GetStreamUri. */
    IN_STREAMS,
    /** CreatePullPointSubscription. */
    IN_SUBSCRIPTIONS
}
