package dev.camwall.renderer.site.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class AllowanceTest {
    @Test
    void overrun_timeOrMemorySpent_endsTheReading() {
        Allowance allowance = new Allowance();
        long halfAMinute = Duration.ofSeconds(30).toNanos();
        assertThat(allowance.overrun(halfAMinute, 0)).endsWith("more than 20 s");
        allowance.opened(11 << 20);
        assertThat(allowance.overrun(halfAMinute, 1 << 30)).isNull();
        assertThat(allowance.overrun(0, 4L << 30)).endsWith("MiB of memory");
    }
}
