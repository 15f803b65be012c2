package dev.camwall.client.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryPathsTest {
    private static List<Path> besideHistory(String file, String wall) {
        HistoryPaths paths = HistoryPaths.usual(Path.of(file), wall);
        return List.of(paths.certificate(), paths.sessions(9464), paths.versions());
    }

    @Test
    void usual_ofAWallThatIsRenamed_keepsItsCertificateSessionsAndVersions() {
        assertThat(besideHistory("wall.yaml", "lobby"))
                .isEqualTo(besideHistory("wall.yaml", ""))
                .doesNotContainAnyElementsOf(besideHistory("other.yaml", "lobby"));
    }

    @Test
    void usual_ofTwoWallsWithOneFile_keepsTheirHistoriesAndSessionsApart() {
        HistoryPaths lobby = HistoryPaths.usual(Path.of("wall.yaml"), "lobby");
        HistoryPaths gate = HistoryPaths.usual(Path.of("wall.yaml"), "gate");

        assertThat(lobby.database()).isNotEqualTo(gate.database());
        assertThat(lobby.sessions(9464)).isNotEqualTo(gate.sessions(9465));
    }
}
