package dev.camwall.client.camera.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.decoder.demux.ClipDemuxer;
import dev.camwall.decoder.fetch.DownloadBody;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.http.ApiClient;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The requests of one search or one read. Its thread calls, and a call blocks it. */
final class ServerCalls {
    static final ObjectMapper JSON = new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private static final int MAX_LIST_BYTES = 8 << 20;
    private static final int MAX_ERROR_BYTES = 64 << 10;

    /** One of its methods reads the body. */
    record Reply(int status, DownloadBody body) {
        <T> List<T> list(Class<T[]> type) {
            try {
                T[] rows = JSON.readValue(body.bytes("a list of recordings", MAX_LIST_BYTES), type);
                if (rows == null || Arrays.stream(rows).anyMatch(Objects::isNull)) {
                    throw unreadable();
                }
                return List.of(rows);
            } catch (IOException malformed) {
                throw unreadable();
            }
        }

        /** For telling one error from another. It is never shown, as it may repeat the request. */
        String text() {
            return body.text("an error", MAX_ERROR_BYTES);
        }

        ClipDemuxer video() {
            return new ClipDemuxer(body);
        }

        FaultException refusal() {
            return refusal(text());
        }

        FaultException refusal(String text) {
            if (status == 400 && text.contains("HTTPS")) {
                return new FaultException(Cause.BAD_REPLY, "this port answers in TLS; begin the URL with https://");
            }
            return switch (status) {
                case 401 -> new FaultException(Cause.LOGIN_NEEDED, "the recorder does not take this login");
                case 403 -> new FaultException(Cause.REFUSED, "the recorder forbids it (status 403)");
                case 404 ->
                    new FaultException(Cause.NO_SUCH_STREAM, "the recorder gave status 404; check its url and name");
                case 429, 503 -> new FaultException(Cause.DEVICE_FULL, "the recorder gave status " + status);
                default -> new FaultException(Cause.BAD_REPLY, "the recorder gave status " + status);
            };
        }
    }

    private final ApiClient client;
    private final String url;
    private final ServerClock clock;
    private final InstantSource calendar;

    ServerCalls(ApiClient client, String url, ServerClock clock, InstantSource calendar) {
        this.client = client;
        this.url = url;
        this.clock = clock;
        this.calendar = calendar;
    }

    Reply get(String pathAndQuery) {
        Instant asked = calendar.instant();
        ApiClient.Reply reply = client.get(url + pathAndQuery);
        clock.onReply(asked, reply.body().date(), calendar.instant());
        return new Reply(reply.status(), new DownloadBody(reply.body()));
    }

    static FaultException unreadable() {
        return new FaultException(
                Cause.BAD_REPLY, "the reply is no list of recordings; check the archive's url and kind");
    }

    static String escaped(Object value) {
        return URLEncoder.encode(value.toString(), UTF_8).replace("+", "%20");
    }

    static String seconds(Duration duration) {
        return BigDecimal.valueOf(duration.getSeconds())
                .add(BigDecimal.valueOf(duration.getNano() / 1000, 6))
                .toPlainString();
    }

    /** A number of seconds in a reply, to the microsecond. */
    static Duration duration(double seconds) {
        if (!(Math.abs(seconds) < 1e11)) {
            throw unreadable();
        }
        long micros = Math.round(seconds * 1e6);
        return Duration.ofSeconds(micros / 1_000_000, micros % 1_000_000 * 1000);
    }
}
