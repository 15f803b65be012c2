package dev.camwall.simulator.search;

import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Tag;
import dev.camwall.simulator.soap.Xml;
import io.netty.util.concurrent.Ticker;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A device's search sessions. Each has all its results at once, and gives them out in pages. Loop thread only. */
public final class Searches {
    private static final int MAX_SESSIONS = 16;
    private static final int PAGE = 100;

    enum Kind {
        RECORDINGS,
        EVENTS
    }

    private record Session(Kind kind, List<Xml> left, Duration keepAlive, long askedNanos) {}

    private final Ticker ticker;
    private final Map<String, Session> sessions = new HashMap<>();
    private long started;

    public Searches(Ticker ticker) {
        this.ticker = ticker;
    }

    /** Those that are neither read to their end, ended nor expired. */
    public int count() {
        long now = ticker.nanoTime();
        sessions.values()
                .removeIf(session ->
                        now - session.askedNanos() > session.keepAlive().toNanos());
        return sessions.size();
    }

    public void endAll() {
        sessions.clear();
    }

    Xml start(Kind kind, SoapCall call, List<Xml> results) {
        Duration keepAlive = call.arguments().child("KeepAliveTime").value().asDuration();
        int most = atMost(call.arguments(), "MaxMatches", results.size());
        if (count() == MAX_SESSIONS) {
            throw SoapFault.receiver("ResourceProblem", "The device is unable to create a new search session");
        }
        String token = "search_" + ++started;
        sessions.put(token, new Session(kind, results.subList(0, most), keepAlive, ticker.nanoTime()));
        return Xml.of("<tse:SearchToken>{}</tse:SearchToken>", token);
    }

    /** The last page ends the session. */
    Xml page(Kind kind, SoapCall call) {
        call.arguments().find("MinResults").ifPresent(least -> least.value().asInt());
        call.arguments().find("WaitTime").ifPresent(wait -> wait.value().asDuration());
        int most = atMost(call.arguments(), "MaxResults", PAGE);
        Session session = take(call);
        if (session.kind() != kind) {
            throw invalidToken();
        }
        List<Xml> left = session.left();
        int size = Math.min(most, left.size());
        if (size < left.size()) {
            sessions.put(
                    call.text("SearchToken"),
                    new Session(kind, left.subList(size, left.size()), session.keepAlive(), ticker.nanoTime()));
        }
        return Xml.of(
                "<tse:ResultList><tt:SearchState>{}</tt:SearchState>{}</tse:ResultList>",
                size < left.size() ? "Searching" : "Completed",
                left.subList(0, size));
    }

    void end(SoapCall call) {
        take(call);
    }

    private Session take(SoapCall call) {
        Session session = count() == 0 ? null : sessions.remove(call.text("SearchToken"));
        if (session == null) {
            throw invalidToken();
        }
        return session;
    }

    private static int atMost(Tag arguments, String name, int limit) {
        int asked = arguments.find(name).map(tag -> tag.value().asInt()).orElse(limit);
        if (asked < 0) {
            throw SoapFault.sender("InvalidArgVal", name + " is negative");
        }
        return Math.min(asked, limit);
    }

    private static SoapFault invalidToken() {
        return SoapFault.invalid("InvalidToken", "The search token is invalid");
    }
}
