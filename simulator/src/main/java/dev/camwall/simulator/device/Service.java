package dev.camwall.simulator.device;

import dev.camwall.simulator.soap.Ns;

/** The services that a device may list. Each answers only at its own path, and ONVIF fixes only the first of those. */
public enum Service {
    DEVICE(Ns.DEVICE, "/onvif/device_service"),
    MEDIA(Ns.MEDIA, "/onvif/media"),
    MEDIA2(Ns.MEDIA2, "/onvif/media2"),
    PTZ(Ns.PTZ, "/onvif/ptz"),
    EVENTS(Ns.EVENTS, "/onvif/events"),
    SEARCH(Ns.SEARCH, "/onvif/search"),
    REPLAY(Ns.REPLAY, "/onvif/replay");

    private final Ns namespace;
    private final String path;

    Service(Ns namespace, String path) {
        this.namespace = namespace;
        this.path = path;
    }

    public Ns namespace() {
        return namespace;
    }

    public String path() {
        return path;
    }
}
