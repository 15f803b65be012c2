package dev.camwall.protocol.soap;

import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.http.client.PostClient;
import dev.camwall.protocol.soap.Rejection.Kind;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A reply, read but not yet judged. {@code content} is the first element of its SOAP body. */
public record SoapResponse(String operation, PostClient.Answer answer, Optional<Xml> content) {
    private static final Pattern LOGIN_FAULT = Pattern.compile(
            "(?i)not ?authori[sz]ed|unauthori[sz]ed|FailedAuthentication|InvalidSecurity|MessageExpired");

    private static final Pattern LACK_FAULT = Pattern.compile("(?i)not ?(supported|implemented)");

    static SoapResponse of(String operation, PostClient.Answer answer) {
        return new SoapResponse(
                operation,
                answer,
                Xml.parse(answer.body())
                        .filter(root -> root.name().equals("Envelope"))
                        .flatMap(envelope -> envelope.first("Body"))
                        // Some devices answer a request that returns nothing with an empty body.
                        .map(body -> body.children().stream().findFirst().orElse(body)));
    }

    public boolean isUnauthorized() {
        return answer.status() == 401
                || answer.status() == 403
                || fault().filter(fault -> LOGIN_FAULT.matcher(fault.text()).find())
                        .isPresent();
    }

    boolean isSuccess() {
        return answer.status() / 100 == 2 && content.isPresent() && fault().isEmpty();
    }

    private Optional<Xml> fault() {
        return content.filter(xml -> xml.name().equals("Fault"));
    }

    /** Throws a {@link Rejection} for anything but success. */
    Xml result() {
        if (isSuccess()) {
            return content.orElseThrow();
        } else if (isUnauthorized()) {
            throw new Rejection(Kind.UNAUTHORIZED, Cause.WRONG_PASSWORD, "the device refused the ONVIF login");
        } else if (answer.status() == 503 || answer.status() == 429) {
            throw new Rejection(Kind.BUSY, Cause.DEVICE_FULL, operation + " got status " + answer.status());
        }
        String what = fault().map(fault -> "the fault " + codeOf(fault))
                .orElse("status " + answer.status() + " and no SOAP reply; is ONVIF switched on, and on this port?");
        boolean lacksIt = Set.of(404, 405, 501).contains(answer.status())
                || fault().filter(fault -> LACK_FAULT.matcher(fault.text()).find())
                        .isPresent();
        throw new Rejection(lacksIt ? Kind.UNSUPPORTED : Kind.OTHER, Cause.BAD_REPLY, operation + " got " + what);
    }

    /** The innermost code, if it is a plain word. The reason is free text, and may repeat a secret. */
    private static String codeOf(Xml fault) {
        String word = fault.text("faultcode");
        for (Optional<Xml> code = fault.first("Code");
                code.isPresent();
                code = code.get().first("Subcode")) {
            word = code.get().text("Value");
        }
        return Xml.withoutPrefix(word).matches("[A-Za-z]{1,40}") ? Xml.withoutPrefix(word) : "(unnamed)";
    }
}
