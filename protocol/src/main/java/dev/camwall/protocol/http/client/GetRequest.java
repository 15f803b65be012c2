package dev.camwall.protocol.http.client;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponse;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One request that only reads, on its way through redirects and logins: what to send next, and what a reply's head means.
 * It is a GET, but for a device's search, whose terms are posted.
 */
public final class GetRequest {
    private static final int MAX_REDIRECTS = 5;
    private static final int API_REPLY_SECONDS = 15;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    private final HttpSession session;
    private final @Nullable String range;
    private HttpUrl url;
    private boolean mayBePlaylist;
    private final boolean configured;
    private boolean wasSecure;
    private int redirects;
    private boolean takesErrors;
    /** MediaMTX refuses a wrong password with no new challenge. */
    private boolean sentPassword;

    private @Nullable String token;
    private String xml = "";
    private boolean followsRedirects = true;
    private boolean mayBeForbidden;

    /**
     * @param range the value of a Range header, or null for the whole
     * @param configured it is the demuxer's request for the camera's own URL, which may be a playlist or a stream
     */
    public GetRequest(HttpSession session, HttpUrl url, @Nullable String range, boolean configured) {
        this.configured = configured;
        this.session = session;
        this.url = url;
        this.range = range;
        this.mayBePlaylist = configured || url.namesPlaylist();
    }

    /** A request that an error answers too, as does a challenge of a kind other than Basic or Digest. */
    public static GetRequest ofApi(HttpSession session, HttpUrl url, @Nullable String bearerToken) {
        GetRequest request = new GetRequest(session, url, null, false);
        request.takesErrors = true;
        request.token = bearerToken;
        return request;
    }

    /**
     * As {@link #ofApi}, but it follows no redirect.
     *
     * @param xml a document in ASCII to post, or empty
     * @param mayBeForbidden status 403 says nothing of the login
     */
    static GetRequest ofDevice(HttpSession session, HttpUrl url, String xml, boolean mayBeForbidden) {
        GetRequest request = ofApi(session, url, null);
        request.xml = xml;
        request.followsRedirects = false;
        request.mayBeForbidden = mayBeForbidden;
        return request;
    }

    public boolean isConfigured() {
        return configured;
    }

    public HttpUrl url() {
        return url;
    }

    /** A server that starts its stream on demand holds a playlist back until it has a segment. */
    long replySeconds() {
        return takesErrors ? API_REPLY_SECONDS : mayBePlaylist ? Step.WAKE_SECONDS : session.replySeconds();
    }

    /** Empty where credentials must not go. */
    public Optional<HttpLogin> login() {
        boolean allowed = session.server.mayLogInAt(url) && (url.secure() || !wasSecure);
        return allowed ? Optional.of(session.loginAt(url)) : Optional.empty();
    }

    /** The bytes to send now, one for each char. */
    String compose() {
        String method = xml.isEmpty() ? "GET" : "POST";
        String authorization =
                login().map(login -> login.authorize(method, url)).orElse(null);
        sentPassword = authorization != null;
        if (authorization == null && token != null && login().isPresent()) {
            authorization = "Bearer " + token;
        }
        RequestHead head = new RequestHead(method, url)
                .add("Accept", "*/*")
                .add("Accept-Encoding", "identity")
                .add("Cache-Control", "no-cache")
                .add("Pragma", "no-cache")
                .add("Authorization", authorization)
                .add("Cookie", session.cookies.headerFor(url))
                .add("Range", range);
        if (!xml.isEmpty()) {
            head.add("Content-Type", "application/xml").add("Content-Length", String.valueOf(xml.length()));
        }
        session.onStep(authorization == null ? Step.DESCRIBE : Step.LOGIN);
        head.lines().forEach(line -> session.onLine("> ", () -> line));
        return head.text() + xml;
    }

    /** Returns true for the reply that was wanted, and false if there is another request to send. Otherwise it throws. */
    boolean isAnsweredBy(HttpResponse reply) {
        HttpHeaders headers = reply.headers();
        session.onLine("< ", () -> reply.protocolVersion() + " " + reply.status());
        headers.forEach(header -> session.onLine("< ", () -> header.getKey() + ": " + header.getValue()));
        session.cookies.remember(url, headers.getAll(HttpHeaderNames.SET_COOKIE));
        int status = reply.status().code();
        if (status == 401 && (!takesErrors || sentPassword || asksForPassword(headers))) {
            session.onStep(Step.LOGIN);
            login().orElseThrow(() -> HttpFaults.loginWithheld(session.server, url))
                    .onUnauthorized(headers.getAll(HttpHeaderNames.WWW_AUTHENTICATE));
            return false;
        } else if (status == 403 && !mayBeForbidden) {
            login().ifPresent(HttpLogin::onForbidden);
        }
        login().ifPresent(login -> login.onStatus(status));
        session.onStep(Step.DESCRIBE);
        String location = headers.get(HttpHeaderNames.LOCATION);
        if (followsRedirects && REDIRECTS.contains(status) && location != null) {
            redirect(location);
            return false;
        } else if (!takesErrors && status / 100 != 2 && (status != 416 || range == null)) {
            throw HttpFaults.ofStatus(url, reply);
        }
        session.onStep(Step.FIRST_PACKET);
        return true;
    }

    private static boolean asksForPassword(HttpHeaders headers) {
        return headers.getAll(HttpHeaderNames.WWW_AUTHENTICATE).stream()
                .anyMatch(challenge -> challenge.matches("(?is).*\\b(basic|digest)\\b.*"));
    }

    private void redirect(String location) {
        if (++redirects > MAX_REDIRECTS) {
            throw new FaultException(Cause.BAD_REPLY, "more than " + MAX_REDIRECTS + " redirects");
        }
        wasSecure |= url.secure();
        url = url.resolve(location)
                .orElseThrow(() ->
                        new FaultException(Cause.BAD_REPLY, "a redirect to something other than an http or https URL"));
        mayBePlaylist |= url.namesPlaylist();
    }
}
