package dev.camwall.decoder.hls;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.WebClient;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;

/** An encoder and its server, in model time. Each segment holds the instant at which it really began. */
final class ModelEncoder implements WebClient {
    static final long SECOND = 1_000_000_000;
    static final long SEGMENT = 2 * SECOND;
    static final Instant EPOCH = Instant.parse("2030-01-01T00:00:00Z");

    private static final int LISTED = 5;

    final List<Long> loadsNanos = new ArrayList<>();
    long nanos = 100 * SECOND + SECOND / 3;
    long startNanos;
    long stopNanos = Long.MAX_VALUE;
    long serverClockErrorNanos;
    int targetSeconds = 2;
    /** From the true start of a segment to its stated date, or null for none. */
    LongFunction<Long> dateOf = start -> null;
    /** A cache serves every other load from this long ago. */
    long cacheNanos;
    /** Downloads of segments that are yet to break off after their first byte. */
    int breaks;

    @Override
    public Download get(String url, long firstByte, long endByteExclusive) {
        Instant date = EPOCH.plusSeconds((nanos + serverClockErrorNanos) / SECOND);
        if (url.endsWith(".m3u8")) {
            loadsNanos.add(nanos);
            long asOf = nanos - (loadsNanos.size() % 2 == 0 ? cacheNanos : 0);
            return new Reply(url, date, StandardCharsets.UTF_8.encode(playlist(asOf)), false);
        }
        long number = Long.parseLong(url.replaceAll(".*/|\\.ts", ""));
        ByteBuffer start = ByteBuffer.allocate(Long.BYTES).putLong(0, startNanos + number * SEGMENT);
        return new Reply(url, date, start.position((int) firstByte), breaks-- > 0);
    }

    private String playlist(long asOfNanos) {
        long count = (Math.min(asOfNanos, stopNanos - (nanos - asOfNanos)) - startNanos) / SEGMENT;
        long first = Math.max(0, count - LISTED);
        StringBuilder text = new StringBuilder(
                "#EXTM3U\n#EXT-X-TARGETDURATION:" + targetSeconds + "\n#EXT-X-MEDIA-SEQUENCE:" + first);
        for (long number = first; number < count; number++) {
            Long date = dateOf.apply(startNanos + number * SEGMENT);
            text.append(date == null ? "" : "\n#EXT-X-PROGRAM-DATE-TIME:" + EPOCH.plusNanos(date))
                    .append("\n#EXTINF:2.0,\n" + number + ".ts");
        }
        return text.toString();
    }

    private static final class Reply implements Download {
        private final String url;
        private final Instant date;
        private final ByteBuffer body;
        private final boolean breaks;
        private boolean begun;

        Reply(String url, Instant date, ByteBuffer body, boolean breaks) {
            this.url = url;
            this.date = date;
            this.body = body;
            this.breaks = breaks;
        }

        @Override
        public String url() {
            return url;
        }

        @Override
        public Instant date() {
            return date;
        }

        @Override
        public boolean isFile() {
            return true;
        }

        @Override
        public int read(ByteBuffer into) {
            if (breaks && begun) {
                throw new FaultException(Cause.DISCONNECTED, "cut off");
            } else if (!body.hasRemaining()) {
                return -1;
            }
            begun = true;
            into.put(body.get());
            return 1;
        }

        @Override
        public void close() {}
    }

    @Override
    public void close() {}
}
