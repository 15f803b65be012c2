package dev.camwall.client.camera.decode;

import dev.camwall.decoder.pool.RetryWait;

/**
 * Decides when a stream gets the lenient decoder, which runs on the CPU and may show damage. The strict one is tried
 * again later, ever more rarely, since the stream may only have had a bad moment.
 */
final class DecoderFallback {
    static final long FIRST_SPELL_NANOS = 60_000_000_000L;

    private static final int STRICT_TRIES = 2;

    private final RetryWait spell = new RetryWait(FIRST_SPELL_NANOS, 10);
    private int failedKeys;
    private boolean lenient;

    /** Asked at each key frame. */
    boolean isLenientAt(long nowNanos) {
        if (!lenient && failedKeys >= STRICT_TRIES) {
            lenient = true;
            spell.start(nowNanos);
        } else if (lenient && failedKeys == 0 && spell.isOver(nowNanos)) {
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
