package dev.camwall.decoder.hls;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a media playlist.
 *
 * @param header the initialization section that a demuxer must read first, if there is one
 * @param end the sender's time at its end, by PROGRAM-DATE-TIME
 * @param discontinuity whether its format and times may differ from those of the one before
 * @param gap whether it is a placeholder with no media
 */
record Segment(
        long sequence,
        long durationNanos,
        Resource media,
        @Nullable Resource header,
        @Nullable Instant end,
        boolean discontinuity,
        boolean gap) {

    /** Bytes on the web. The addresses are as the playlist wrote them, and may hold a secret. */
    record Resource(
            String reference,
            long firstByte,
            long endByte,
            @Nullable Key key) {
        @Override
        public String toString() {
            return "Resource";
        }
    }

    /** An AES-128 key's address, and the initialization vector as 32 hex digits. */
    record Key(String reference, String iv) {
        @Override
        public String toString() {
            return "Key";
        }
    }
}
