package dev.camwall.simulator.soap;

import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Answers the SOAP requests of one port. Loop thread only. */
public interface Endpoint {
    /**
     * A request as HTTP brought it.
     *
     * @param target the path and query
     * @param action from the content type; empty if it has none
     * @param authorization empty if there is none
     * @param envelope parses the body, or throws a {@link SoapFault}
     */
    record Post(
            String target, String action, String authorization, Supplier<Envelope> envelope, InetSocketAddress local) {
        /** Leaves out the login. */
        @Override
        public String toString() {
            return "POST " + target;
        }
    }

    /** The body is an envelope, or empty. */
    record Answer(int status, Map<String, String> headers, String body) {}

    /** The result is cancelled if the client hangs up first. */
    CompletableFuture<Answer> answer(Post post);
}
