package dev.camwall.simulator.soap;

import java.util.List;

/** Ends a request with a fault of ONVIF Core 5.8.2. Its reason goes to the client, so it holds nothing of a login. */
public final class SoapFault extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final String SENDER = "env:Sender";

    /** The code, then its subcodes. */
    private final transient List<String> codes;

    private final transient Xml detail;

    private SoapFault(String reason, Xml detail, String... codes) {
        super(reason, null, false, false);
        this.codes = List.of(codes);
        this.detail = detail;
    }

    /** The request is wrong. */
    public static SoapFault sender(String subcode, String reason) {
        return new SoapFault(reason, Xml.NONE, SENDER, "ter:" + subcode);
    }

    /** The request is well formed, but a value in it is wrong. */
    public static SoapFault invalid(String subcode, String reason) {
        return new SoapFault(reason, Xml.NONE, SENDER, "ter:InvalidArgVal", "ter:" + subcode);
    }

    /** The device cannot do it. */
    public static SoapFault receiver(String subcode, String reason) {
        return new SoapFault(reason, Xml.NONE, "env:Receiver", "ter:" + subcode);
    }

    /** One of WS-BaseNotification, which tells its faults apart by their detail. */
    public static SoapFault detailed(String reason, Xml detail) {
        return new SoapFault(reason, detail, SENDER, "ter:InvalidArgVal");
    }

    public static SoapFault notAuthorized() {
        return sender("NotAuthorized", "Sender not Authorized");
    }

    static SoapFault ofEnvelope(String code, String reason) {
        return new SoapFault(reason, Xml.NONE, "env:" + code);
    }

    /** SOAP 1.2 part 2, 7.5.2.2. */
    public int httpStatus() {
        return codes.get(0).equals(SENDER) ? 400 : 500;
    }

    /** The most specific code, and the reason. */
    public String summary() {
        return codes.get(codes.size() - 1) + ": " + getMessage();
    }

    public Xml toXml() {
        Xml subcodes = Xml.NONE;
        for (int index = codes.size() - 1; index > 0; index--) {
            subcodes = Xml.of("<env:Subcode><env:Value>{}</env:Value>{}</env:Subcode>", codes.get(index), subcodes);
        }
        return Xml.of(
                """
                <env:Fault>
                  <env:Code><env:Value>{}</env:Value>{}</env:Code>
                  <env:Reason><env:Text xml:lang="en">{}</env:Text></env:Reason>
                  {}
                </env:Fault>
                """,
                codes.get(0),
                subcodes,
                String.valueOf(getMessage()),
                Xml.of("<env:Detail>{}</env:Detail>", detail).onlyIf(!detail.equals(Xml.NONE)));
    }
}
