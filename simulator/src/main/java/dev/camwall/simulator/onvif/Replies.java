package dev.camwall.simulator.onvif;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.soap.Endpoint.Answer;
import dev.camwall.simulator.soap.Envelope;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Operation;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Xml;
import io.netty.handler.codec.DateFormatter;
import java.util.ArrayDeque;
import java.util.Date;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a device's replies, and keeps a list of the latest for tests. Loop thread only. */
final class Replies {
    static final int MAX_REMEMBERED = 10_000;

    private final Device device;
    private final Deque<Exchange> exchanges = new ArrayDeque<>();

    Replies(Device device) {
        this.device = device;
    }

    List<Exchange> exchanges() {
        return List.copyOf(exchanges);
    }

    /** The headers of a reply: a request that uses WS-Addressing is answered with it. */
    static Xml addressing(Operation operation, Envelope request) {
        Xml relation = request.header(Ns.ADDRESSING, "MessageID")
                .map(id ->
                        Xml.of("<wsa:RelatesTo>{}</wsa:RelatesTo>", id.value().text()))
                .orElse(Xml.NONE);
        return Xml.of("<wsa:Action>{}</wsa:Action>{}", operation.responseAction(), relation)
                .onlyIf(request.headers().stream().anyMatch(header -> header.isIn(Ns.ADDRESSING)));
    }

    Answer success(Operation operation, Xml headers, Xml content) {
        return answer(
                new Exchange(nameOf(operation), 200, ""),
                Map.of(),
                Envelope.write(headers, operation.response(content)));
    }

    Answer fault(String operation, SoapFault fault) {
        return fault(operation, fault, fault.summary());
    }

    Answer fault(String operation, SoapFault fault, String problem) {
        return answer(
                new Exchange(operation, fault.httpStatus(), problem),
                Map.of(),
                Envelope.write(Xml.NONE, fault.toXml()));
    }

    Answer challenge(String operation, String challenge, String problem) {
        return answer(new Exchange(operation, 401, problem), Map.of("WWW-Authenticate", challenge), "");
    }

    Answer notFound() {
        return answer(new Exchange("", 404, "no such path"), Map.of(), "");
    }

    static String nameOf(Operation operation) {
        return operation.namespace().prefix() + ":" + operation.name();
    }

    private Answer answer(Exchange exchange, Map<String, String> headers, String body) {
        exchanges.add(exchange);
        if (exchanges.size() > MAX_REMEMBERED) {
            exchanges.removeFirst();
        }
        Map<String, String> all = new HashMap<>(headers);
        all.put("Date", DateFormatter.format(Date.from(device.now())));
        return new Answer(exchange.status(), all, body);
    }
}
