package dev.camwall.client.camera.decode;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DecoderFallbackTest {
    private static final long SPELL = DecoderFallback.FIRST_SPELL_NANOS;

    private final DecoderFallback fallback = new DecoderFallback();

    private boolean keyFrame(long now, boolean decodes) {
        boolean lenient = fallback.isLenientAt(now);
        fallback.onKeyFrame(decodes);
        return lenient;
    }

    @Test
    void twoBadKeyFrames_bringASpellThatEndsAndIsLongerTheNextTime() {
        assertThat(keyFrame(0, false)).isFalse();
        assertThat(keyFrame(0, false)).isFalse();
        assertThat(keyFrame(0, true)).isTrue();
        assertThat(keyFrame(SPELL - 1, true)).isTrue();
        assertThat(keyFrame(SPELL, false)).isFalse();
        assertThat(keyFrame(SPELL, false)).isFalse();
        assertThat(keyFrame(SPELL, true)).isTrue();
        assertThat(keyFrame(3 * SPELL - 1, true)).isTrue();
        assertThat(keyFrame(3 * SPELL, true)).isFalse();
        assertThat(fallback.isHopeless()).isFalse();
    }

    @Test
    void keyFrames_thatNeitherDecoderTakes_areHopeless() {
        for (int i = 0; i < 3; i++) {
            keyFrame(0, false);
        }
        assertThat(fallback.isHopeless()).isTrue();
    }
}
