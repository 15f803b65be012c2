package dev.camwall.config.edit;

import static dev.camwall.config.edit.Edits.config;
import static dev.camwall.config.edit.Edits.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RestorationTest {
    private static final String GATE = "cameras:\n  - {name: Gate, url: 'rtsp://gate.example/1'} # by the road\n";
    private static final String DOCK = "cameras: [{name: Dock, url: 'rtsp://dock.example/1'}]\n";
    private static final String ANN = "users:\n  - {name: ann, role: admin, token: anns-token-0123456789}\n";
    private static final String BOB = "  - {name: bob, role: operator, token: bobs-token-0123456789}\n";
    private static final String HTTPS = "http:\n  self_signed: true\n";
    private static final String BROKEN = "cameras: [";

    @Test
    void restore_keepsTodaysUsersAndHttp() {
        String now = DOCK + ANN.replace("anns-", "newer-") + HTTPS;
        WallEdit.Edited edited = restore(GATE + ANN + BOB, now, now);
        assertThat(edited.file().text()).isEqualTo(now.replace(DOCK, GATE));
        assertThat(edited.change()).isEqualTo("Restored version 7; brought back camera Gate; removed camera Dock");
    }

    @Test
    void restore_versionFromBeforeThereWereUsers_leavesTheWallClosed() {
        assertThat(config(restore(GATE, DOCK + ANN, DOCK + ANN).file()).users()).hasSize(1);
    }

    @Test
    void restore_keepsWhereEvidenceGoes() {
        String now = DOCK + "evidence: {folder: new}\n";
        assertThat(restore(GATE + "evidence: {folder: old}\n", now, now).file().text())
                .isEqualTo(GATE + "evidence: {folder: new}\n");
    }

    @Test
    void restore_overABrokenFile_namesTheUsersThatChange() {
        assertThat(restore(GATE + ANN + BOB, BROKEN, GATE + ANN.replace("anns-", "newer-"))
                        .change())
                .contains("brought back user bob (operator)", "earlier role, password and token to user ann (admin)")
                .doesNotContain("0123456789");
    }

    @Test
    void restore_overABrokenFile_keepsAnAdminAndHttps() {
        assertThat(refusal(() -> restore(GATE, BROKEN, GATE + ANN))).contains("no admin");
        assertThat(refusal(() -> restore(GATE + ANN, BROKEN, GATE + ANN + HTTPS)))
                .contains("http", "only in the file");
    }

    @Test
    void restore_versionThatNoLongerPasses_isRefused() {
        assertThat(refusal(() -> restore(GATE.replace("gate.example", "${GONE}"), DOCK, DOCK)))
                .contains("cannot be used");
        assertThat(refusal(() -> restore(BROKEN, DOCK, DOCK))).contains("cannot be used");
    }

    private static WallEdit.Edited restore(String earlier, String now, String running) {
        return Restoration.of("7", earlier, Edits.anyFile(Path.of("unused"), now), config(Edits.file(running)));
    }
}
