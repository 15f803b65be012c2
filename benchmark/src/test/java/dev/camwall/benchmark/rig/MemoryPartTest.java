package dev.camwall.benchmark.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryPartTest {
    @ParameterizedTest
    @CsvSource({
        "HEAP, f0000000-f0c00000 rw-p 00000000 00:00 0",
        "COMPILED, 7f10000000-7f10270000 rwxp 00000000 00:00 0",
        "NATIVE, 55d000000000-55d000a00000 rw-p 00000000 00:00 0   [heap]",
        "CLASS_ARCHIVE, 7f10000000-7f10270000 rw-p 00001000 fe:00 17   /opt/camwall/lib/classes.jsa",
        "JVM, 7f10000000-7f10270000 r-xp 00001000 fe:00 17   /opt/java/lib/server/libjvm.so",
        "MESA, 7f10000000-7f10270000 r-xp 00001000 fe:00 17   /usr/lib/dri/swrast_dri.so",
        "FFMPEG, 7f10000000-7f10270000 r-xp 00001000 fe:00 17   /opt/natives/libavcodec.so.62",
        "WINDOW, 7f10000000-7f10270000 rw-s 00000000 00:01 3   /SYSV00000000 (deleted)",
        "OTHER_FILES, 7f10000000-7f10270000 r-xp 00001000 fe:00 17   /usr/lib/libc.so.6"
    })
    void mebibytes_ofTwoLikeMappings_addsWhatIsResidentToTheirPart(MemoryPart part, String mapping) {
        List<String> smaps = List.of(mapping, "Size:  4096 kB", "Rss:  1024 kB", "Pss: 7 kB", mapping, "Rss:   512 kB");

        assertThat(MemoryPart.mebibytes(smaps)).isEqualTo(Map.of(part, 1.5));
    }
}
