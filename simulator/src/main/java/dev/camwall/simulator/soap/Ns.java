package dev.camwall.simulator.soap;

/** The namespaces of ONVIF Core 5.3, with the prefixes that replies use. A request may use any. */
public enum Ns {
    ENVELOPE("env", "http://www.w3.org/2003/05/soap-envelope"),
    XS("xs", "http://www.w3.org/2001/XMLSchema"),
    XSI("xsi", "http://www.w3.org/2001/XMLSchema-instance"),
    SCHEMA("tt", "http://www.onvif.org/ver10/schema"),
    ERROR("ter", "http://www.onvif.org/ver10/error"),
    DEVICE("tds", "http://www.onvif.org/ver10/device/wsdl"),
    MEDIA("trt", "http://www.onvif.org/ver10/media/wsdl"),
    MEDIA2("tr2", "http://www.onvif.org/ver20/media/wsdl"),
    PTZ("tptz", "http://www.onvif.org/ver20/ptz/wsdl"),
    EVENTS("tev", "http://www.onvif.org/ver10/events/wsdl"),
    SEARCH("tse", "http://www.onvif.org/ver10/search/wsdl"),
    REPLAY("trp", "http://www.onvif.org/ver10/replay/wsdl"),
    TOPICS("tns1", "http://www.onvif.org/ver10/topics"),
    NETWORK("dn", "http://www.onvif.org/ver10/network/wsdl"),
    NOTIFICATION("wsnt", "http://docs.oasis-open.org/wsn/b-2"),
    TOPIC_SETS("wstop", "http://docs.oasis-open.org/wsn/t-1"),
    RESOURCES("wsrf-r", "http://docs.oasis-open.org/wsrf/r-2"),
    BASE_FAULTS("wsrf-bf", "http://docs.oasis-open.org/wsrf/bf-2"),
    ADDRESSING("wsa", "http://www.w3.org/2005/08/addressing"),
    DISCOVERY("d", "http://schemas.xmlsoap.org/ws/2005/04/discovery"),
    DISCOVERY_ADDRESSING("wsadis", "http://schemas.xmlsoap.org/ws/2004/08/addressing"),
    SECURITY("wsse", "http://docs.oasis-open.org/wss/2004/01/oasis-200401-wss-wssecurity-secext-1.0.xsd"),
    SECURITY_UTILITY("wsu", "http://docs.oasis-open.org/wss/2004/01/oasis-200401-wss-wssecurity-utility-1.0.xsd"),
    /** For what a maker would put in a namespace of its own. */
    VENDOR("sim", "urn:camwall:simulator");

    private final String prefix;
    private final String uri;

    Ns(String prefix, String uri) {
        this.prefix = prefix;
        this.uri = uri;
    }

    public String prefix() {
        return prefix;
    }

    public String uri() {
        return uri;
    }
}
