package dev.camwall.protocol.onvif.model;

import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Tag;
import java.util.List;

/** The ONVIF services that camwall calls. */
public enum Service {
    DEVICE("tds", "ver10/device", "Device"),
    MEDIA("trt", "ver10/media", "Media"),
    MEDIA2("tr2", "ver20/media", ""),
    PTZ("tptz", "ver20/ptz", "PTZ"),
    EVENTS("tev", "ver10/events", "Events"),
    SEARCH("tse", "ver10/search", "Search"),
    REPLAY("trp", "ver10/replay", "Replay");

    private static final String ONVIF = "http://www.onvif.org/";

    private final String prefix;
    private final String namespace;
    /** Its element in GetCapabilities, which is older than Media2. */
    final String capability;

    Service(String prefix, String path, String capability) {
        this.prefix = prefix;
        this.namespace = ONVIF + path + "/wsdl";
        this.capability = capability;
    }

    public String namespace() {
        return namespace;
    }

    public Tag field(String name, String text) {
        return Tag.of(prefix + ":" + name, text);
    }

    public Tag field(String name, Tag... parts) {
        return Tag.of(prefix + ":" + name, parts);
    }

    /** Its fields may use the prefix {@code tt}, of the common schema. */
    public Tag body(String operation, Tag... fields) {
        return field(operation, fields).with("xmlns:" + prefix, namespace).with("xmlns:tt", ONVIF + "ver10/schema");
    }

    public SoapRequest request(String url, String operation, Tag... fields) {
        // media.wsdl really has the slash in that place.
        String action = operation.equals("GetVideoSources") ? operation + "/" : "/" + operation;
        return new SoapRequest(url, namespace + action, List.of(), body(operation, fields));
    }
}
