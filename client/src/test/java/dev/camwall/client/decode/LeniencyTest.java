package dev.camwall.client.decode;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LeniencyTest {
    private static final long SPELL = Leniency.FIRST_SPELL_NANOS;

    private final Leniency leniency = new Leniency();

    private boolean keyFrame(long now, boolean decodes) {
        boolean lenient = leniency.isLenientAt(now);
        leniency.onKeyFrame(decodes);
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
        assertThat(leniency.isHopeless()).isFalse();
    }

    @Test
    void keyFrames_thatNeitherDecoderTakes_areHopeless() {
        for (int i = 0; i < 3; i++) {
            keyFrame(0, false);
        }
        assertThat(leniency.isHopeless()).isTrue();
    }
}
