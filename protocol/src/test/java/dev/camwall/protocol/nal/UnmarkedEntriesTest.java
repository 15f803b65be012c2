package dev.camwall.protocol.nal;

import static dev.camwall.protocol.nal.Encoded.nal;
import static dev.camwall.protocol.testing.Bytes.annexB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnmarkedEntriesTest {
    private static final String PPS = nal("68", "e0 e0 0 0 e0 e0 e0 0 00 e0 e0 e0 0 0 0");

    private static String sps(int references) {
        return nal("674d001e", "e0 e0 e2 e" + references + " 1 e3 e3 0 0 1 0 0");
    }

    /** K is an IDR, I a plain I picture, M one with a P slice too, F an I field, P predicted; s puts the SPS first. */
    private static List<Unit> receive(int references, String pictures) {
        try (Receiving in = new Receiving(Codec.H264, sps(references), PPS)) {
            int time = 0;
            for (int i = 0; i < pictures.length(); i++) {
                String intra = nal("61", "e0 e2 e0 0001 0 0");
                switch (pictures.charAt(i)) {
                    case 's' -> in.unmarked(time, sps(references));
                    case 'K' -> in.marked(time++, nal("65", "e0 e7 e0 0000 0 e0 0 0"));
                    case 'I' -> in.marked(time++, intra);
                    case 'M' -> in.marked(time++, intra, nal("61", "e4 e0 e0 0001 0 0 0 0"));
                    case 'F' -> in.marked(time++, nal("61", "e0 e2 e0 0011 1 0 0"));
                    default -> in.marked(time++, nal("61", "e0 e5 e0 0010 0 0 0 0"));
                }
            }
            return in.heard.units;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "4, PIPI, [1 3]",
        "4, PMPFF, [3]",
        "4, KPIPIPI, [4 6]",
        "4, KIKIIKII, []",
        "4, KPsI, [2]",
        "1, KPI, [2]",
        "4, sPPPPsPPPPsP, [4 8]",
        "4, sPsPsPsPsPsP, []",
        "4, KPPPsPPPPKPPPsPPPPsPPPPK, []"
    })
    void role_signsOfAnEntry_countOnlyWhereSafeOrNothingBetterComes(int references, String pictures, String entries) {
        assertThat(receive(references, pictures).stream()
                        .filter(unit -> unit.role() == Role.RECOVERY_POINT)
                        .map(unit -> Long.toString(unit.timestamp()))
                        .collect(Collectors.joining(" ", "[", "]")))
                .isEqualTo(entries);
    }

    @Test
    void entry_unmarked_getsTheSetsAndARecoveryPoint() {
        assertThat(receive(4, "I").get(0).hex()).startsWith(annexB(sps(4), PPS, nal("060601", "e0 0 0 00") + "80"));
        assertThat(receive(4, "sP" + "P".repeat(40) + "sP").get(41).hex()).contains(nal("060602", "e15 0 0 00") + "80");
        assertThat(HexFormat.of().formatHex(new H265Syntax().recoveryPoint(1000)))
                .isEqualTo(annexB(nal("4e010603", "e1999 0 0") + "80"));
    }
}
