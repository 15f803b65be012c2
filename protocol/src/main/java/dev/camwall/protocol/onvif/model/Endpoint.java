package dev.camwall.protocol.onvif.model;

import io.netty.util.NetUtil;
import java.util.List;

/**
 * Where a device service is dialled.
 *
 * @param host without brackets
 */
public record Endpoint(boolean secure, String host, int port, String path) {
    public static final String USUAL_PATH = "/onvif/device_service";

    /** In the order in which they are tried. */
    public static final List<Integer> USUAL_PORTS = List.of(80, 8000, 8080, 2020, 8899);

    public String url() {
        return urlOf(secure ? "https" : "http", port, path);
    }

    String urlOf(String scheme, int otherPort, String rest) {
        return scheme + "://" + NetUtil.toSocketAddressString(host, otherPort) + rest;
    }

    @Override
    public String toString() {
        return NetUtil.toSocketAddressString(host, port);
    }
}
