package dev.camwall.media.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

class SharedTest {
    private static final class Counting extends Shared {
        int releases;

        @Override
        protected void release() {
            releases++;
        }
    }

    @Test
    void close_withTwoOwners_releasesAtTheSecond() {
        Counting memory = new Counting();
        memory.retain();
        memory.close();
        assertThat(memory.releases).isZero();
        memory.close();
        assertThat(memory.releases).isOne();
    }

    @Test
    void use_afterRelease_failsAndReleasesNothingTwice() {
        Counting memory = new Counting();
        memory.close();
        assertThatIllegalStateException().isThrownBy(memory::retain);
        assertThatIllegalStateException().isThrownBy(memory::close);
        assertThat(memory.releases).isOne();
    }
}
