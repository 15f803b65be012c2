package dev.camwall.simulator.soap;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * One operation of a WSDL.
 *
 * @param shape its arguments, as {@link Tag#expect} takes them
 * @param action its soapAction, which a request need not name, but must not contradict
 * @param handler gives the content of the response element, on the loop. A client that hangs up cancels the result.
 */
public record Operation(
        Ns namespace,
        String name,
        Access access,
        String shape,
        String action,
        Function<SoapCall, CompletableFuture<Xml>> handler) {
    /** The access classes of ONVIF Core 5.9.4, as far as the simulator tells them apart. */
    public enum Access {
        PRE_AUTH,
        READ,
        ACTUATE
    }

    /** One that answers at once, and whose action is its namespace and name. */
    public static Operation of(
            Ns namespace, String name, Access access, String shape, Function<SoapCall, Xml> handler) {
        return new Operation(
                namespace,
                name,
                access,
                shape,
                namespace.uri() + "/" + name,
                handler.andThen(CompletableFuture::completedFuture));
    }

    public Operation withAction(String other) {
        return new Operation(namespace, name, access, shape, other, handler);
    }

    /** The media WSDLs misplace the slashes in some actions, so clients differ in those. */
    public boolean hasAction(String named) {
        return action.replace("/", "").equals(named.replace("/", ""));
    }

    public String responseAction() {
        return action.replaceFirst("(Request)?$", "Response");
    }

    public Xml response(Xml content) {
        String tag = namespace.prefix() + ":" + name + "Response";
        return Xml.of("<{}>{}</{}>", tag, content, tag);
    }
}
