package dev.camwall.protocol.http.client;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponse;
import java.util.Locale;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What went wrong, in an operator's words. None quotes the server, whose text may repeat the URL. */
public final class HttpFaults {
    private static final Logger LOG = LoggerFactory.getLogger(HttpFaults.class);

    private HttpFaults() {}

    static FaultException ofStatus(HttpUrl url, HttpResponse reply) {
        int status = reply.status().code();
        String detail = "GET got status " + status;
        String server = reply.headers().get(HttpHeaderNames.SERVER, "").toLowerCase(Locale.ROOT);
        return switch (status) {
            case 403 -> new FaultException(Cause.REFUSED, detail);
            case 404, 410 -> new FaultException(Cause.NO_SUCH_STREAM, detail + rtspHint(url, server));
            case 429, 503 -> new FaultException(Cause.DEVICE_FULL, detail + rtspHint(url, server));
            default -> new FaultException(Cause.BAD_REPLY, detail + rtspHint(url, server));
        };
    }

    static FaultException hungUp(HttpUrl url) {
        return new FaultException(Cause.DISCONNECTED, "the camera closed the connection" + rtspHint(url, ""));
    }

    static FaultException noReply(HttpUrl url, long seconds) {
        return new FaultException(Cause.NO_ANSWER, "no reply within " + seconds + " s" + rtspHint(url, ""));
    }

    /** Many RTSP servers answer a GET in HTTP, as they can tunnel through it, and others do not answer at all. */
    private static String rtspHint(HttpUrl url, String server) {
        boolean likely = url.port() == 554 || url.port() == 8554 || server.contains("rtsp");
        return likely ? "; this may be an RTSP server, whose URL begins with rtsp://" : "";
    }

    static FaultException loginWithheld(ConfiguredServer server, HttpUrl url) {
        String why = server.isHostOf(url) ? "from https down to http" : "to any host but the configured one";
        return new FaultException(Cause.LOGIN_NEEDED, url + " asks for a login, and credentials are not sent " + why);
    }

    /** The settings for TLS hold only for the configured host, so advice on them, which follows a semicolon, is left out. */
    static FaultException elsewhere(HttpUrl url, Throwable failure) {
        StreamFault fault = of(failure).fault();
        return new FaultException(
                fault.cause(), fault.detail().split(";", 2)[0] + " (" + url + " is not the configured host)");
    }

    static FaultException notHttp(String start) {
        if (start.startsWith("RTSP/")) {
            return new FaultException(Cause.BAD_REPLY, "this port answers in RTSP; begin the URL with rtsp://");
        }
        boolean isTlsAlert = start.startsWith("\25\3");
        return new FaultException(
                Cause.BAD_REPLY,
                isTlsAlert ? "this port answers in TLS; begin the URL with https://" : "the reply is not valid HTTP");
    }

    public static FaultException of(Throwable failure) {
        if (failure instanceof FaultException known) {
            return known;
        }
        LOG.error("An HTTP request failed unexpectedly", failure);
        return FaultException.internal();
    }
}
