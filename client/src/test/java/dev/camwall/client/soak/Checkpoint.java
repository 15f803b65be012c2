package dev.camwall.client.soak;

import java.util.Locale;

/**
 * The wall's figures over one calm spell.
 *
 * @param decodeMillis for one picture. They are the same at each checkpoint, so a latency that moves with this is the
 *     machine's doing.
 */
record Checkpoint(
        double minute,
        int faults,
        Usage usage,
        long textureBytes,
        double meanMillis,
        double p99Millis,
        double fps,
        double decodeMillis) {
    static final String HEADING =
            "minute  faults  resident MB  threads  sockets  files  texture bytes  mean ms  p99 ms    fps  decode ms";

    String row() {
        return String.format(
                Locale.ROOT,
                "%6.1f  %6d  %11.1f  %7d  %7d  %5d  %13d  %7.1f  %6.1f  %5.1f  %9.2f",
                minute,
                faults,
                (double) usage.residentBytes() / 1e6,
                usage.threads(),
                usage.sockets(),
                usage.files(),
                textureBytes,
                meanMillis,
                p99Millis,
                fps,
                decodeMillis);
    }
}
