package dev.camwall.decoder.ffmpeg;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SystemNeedsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "Linux | 6.1 | /c/libjniavutil.so: libva-drm.so.2: cannot open shared object file | install libva-drm2",
                "Linux | 6.1 | /c/libjniavutil.so: libudev.so.1: cannot open shared object file | install libudev1",
                "Linux | 5.10 | /lib/libm.so.6: version `GLIBC_2.35' not found (required by x) | lacks GLIBC_2.35",
                "Mac OS X | 13.6.1 | Symbol not found: _x | macOS 15 or later, and this is 13.6.1",
                "Mac OS X | 15.0 | Symbol not found: _x | : Symbol not found: _x",
                "Windows 11 | 10.0 | Can't find dependent libraries | : Can't find dependent libraries"
            })
    void explain_theLinkersWords_namesWhatIsMissing(String system, String version, String linker, String ending) {
        LinkageError failed = new UnsatisfiedLinkError("no jniavutil in java.library.path");
        failed.initCause(new UnsatisfiedLinkError(linker));

        assertThat(SystemNeeds.explain(failed, system, version)).endsWith(ending);
    }
}
