package dev.camwall.client.camera.decode;

/**
 * Decides when a stream gets the lenient decoder, which runs on the CPU and may show damage. The strict one is tried
 * again later, ever more rarely, since the stream may only have had a bad moment.
 */
final class DecoderFallback {
    static final long FIRST_SPELL_NANOS = 60_000_000_000L;

    private static final long LONGEST_SPELL_NANOS = 1024 * FIRST_SPELL_NANOS;
    private static final int STRICT_TRIES = 2;

    private int failedKeys;
    private boolean lenient;
    private long spellNanos = FIRST_SPELL_NANOS / 2;
    private long untilNanos;

    /** Asked at each key frame. */
    boolean isLenientAt(long nowNanos) {
        if (!lenient && failedKeys >= STRICT_TRIES) {
            lenient = true;
            spellNanos = Math.min(LONGEST_SPELL_NANOS, 2 * spellNanos);
            untilNanos = nowNanos + spellNanos;
        } else if (lenient && failedKeys == 0 && nowNanos - untilNanos >= 0) {
            lenient = false;
        }
        return lenient;
    }

    void onKeyFrame(boolean decoded) {
        failedKeys = decoded ? 0 : failedKeys + 1;
    }

    /** Whether the lenient decoder fails too. */
    boolean isHopeless() {
        return failedKeys > STRICT_TRIES;
    }
}
