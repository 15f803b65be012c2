package dev.camwall.client.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8706019                     | $Format:%h$ | 8706019
            8706019-dirty               | $Format:%h$ | 8706019-dirty
            unknown                     | de58d67     | de58d67
            ${commit}                   | $Format:%h$ | unknown
            fatal: not a git repository | $Format:%h$ | unknown
            """)
    void withCommit_filledInByTheBuildOrByGitOrNeither_givesWhatIsKnown(String built, String archived, String commit) {
        assertThat(Version.withCommit(built + "\r\n" + archived + "\n"))
                .isEqualTo(Version.NUMBER + " (commit " + commit + ")");
    }
}
