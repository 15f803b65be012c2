package dev.camwall.protocol.soap;

import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.http.Poster;
import dev.camwall.protocol.soap.Rejection.Kind;
import java.util.Optional;
import java.util.regex.Pattern;

/** A reply, read but not yet judged. {@code content} is the first element of its SOAP body. */
public record Response(String operation, Poster.Answer answer, Optional<Xml> content) {
    private static final Pattern LOGIN_FAULT = Pattern.compile(
            "(?i)not ?authori[sz]ed|unauthori[sz]ed|FailedAuthentication|InvalidSecurity|MessageExpired");

    static Response of(String operation, Poster.Answer answer) {
        return new Response(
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
    public Xml result() {
        if (isSuccess()) {
            return content.orElseThrow();
        } else if (isUnauthorized()) {
            throw new Rejection(Kind.UNAUTHORIZED, Cause.WRONG_PASSWORD, "the device refused the ONVIF login");
        } else if (answer.status() == 403) {
            throw Rejection.forbidden(operation);
        }
        String what = fault().map(fault -> "the fault " + codeOf(fault))
                .orElse("status " + answer.status() + " and no SOAP reply; is ONVIF switched on, and on this port?");
        throw new Rejection(
                Kind.OTHER, answer.status() == 503 ? Cause.DEVICE_FULL : Cause.BAD_REPLY, operation + " got " + what);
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
