package dev.camwall.client.soak;

import java.util.Locale;

/**
 * The wall's figures over one calm spell.
 *
 * @param heapBytes after a full collection
 * @param drafts unfinished files in the evidence folder
 */
record Checkpoint(
        double minute,
        int faults,
        Usage usage,
        long heapBytes,
        long drafts,
        long textureBytes,
        double meanMillis,
        double p99Millis,
        double fps) {
    static final String HEADING = "minute  faults  resident MB  heap MB  threads  sockets  files  segments  drafts"
            + "  texture bytes  mean ms  p99 ms    fps";

    String row() {
        return String.format(
                Locale.ROOT,
                "%6.1f  %6d  %11.1f  %7.1f  %7d  %7d  %5d  %8d  %6d  %13d  %7.2f  %6.1f  %5.1f",
                minute,
                faults,
                (double) usage.residentBytes() / 1e6,
                (double) heapBytes / 1e6,
                usage.threads(),
                usage.sockets(),
                usage.files(),
                usage.segments(),
                drafts,
                textureBytes,
                meanMillis,
                p99Millis,
                fps);
    }
}
