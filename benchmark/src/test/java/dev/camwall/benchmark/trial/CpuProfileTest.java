package dev.camwall.benchmark.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CpuProfileTest {
    @ParameterizedTest
    @CsvSource({
        "IN_DECODER, ' camwall-decode-      7f5d42ff5b29 (/opt/natives/libavcodec.so.62)'",
        "IN_SCALER, ' camwall-decode-      7f5d42ff5b29 (/usr/lib/libyuv.so.0.0.1857)'",
        "IN_SCALER, '        grid:src      7f5d42ff5b29 (/run/orcexec.1qd6Tl (deleted))'",
        "IN_JAVA, '  camwall-render      7f5da8417d7a (/tmp/perf-32655.map)'",
        "IN_KERNEL, ' camwall-decode-  ffffffff823f21ec ([kernel.kallsyms])'",
        "IN_X_SERVER, '            Xvfb  ffffffff823f21ec ([kernel.kallsyms])'",
        "IN_OTHER, ' rtpjitterbuffer      7f5d42ff5b29 (/usr/lib/libc.so.6)'"
    })
    void sort_500SamplesInTwoSeconds_giveTheirPartAQuarterOfACore(Figure part, String sample) {
        Figures figures = new Figures();

        CpuProfile.sort(Collections.nCopies(500, sample), 2, figures);

        assertThat(CpuProfile.columns())
                .allSatisfy(each -> assertThat(figures.get(each)).isEqualTo(each == part ? 0.25 : 0));
    }
}
