package dev.camwall.protocol.av1;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import java.util.Collections;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each payload here is one element, unless it says otherwise. */
class Av1Test {
    private static final String SEQUENCE_BODY = "000000" + "07f809f80778";
    private static final String SEQUENCE = "10 08" + SEQUENCE_BODY;
    private static final String KEY = "10 30 10aa";
    private static final String INTER = "10 30 30bb";
    private static final String HIDDEN = "10 30 20cc";
    private static final String INTER_HEADER = "10 18 30";
    private static final String TILES = "10 20 dd";

    private final Receiving in = new Receiving(Codec.AV1);

    @BeforeEach
    void start() {
        in.marked(0, SEQUENCE, KEY);
    }

    @AfterEach
    void checkForLeaks() {
        in.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "50 30,d0 30,90 bb",
                "50,90 3030bb",
                "50 3030bb,90",
                "60 03 3030bb,90",
                "00 8300 3030bb",
                "00 00 03 3030bb",
                "17 3030bb",
                "00 01 10 03 3030bb 02 40ee 02 78ee",
                "10 1200 320230bb",
                "10 3030bb,"
            })
    void receive_oddButLegalPacking_givesTheSameUnit(String payloads) {
        in.marked(1, payloads.split(",", -1));

        assertThat(in.heard.units).endsWith(new Unit(Role.REFERENCE, 1, 0, false, "1200320230bb"));
    }

    @Test
    void receive_layersWithExtensionHeaders_keepsThemInOneUnit() {
        in.marked(1, "10 3420 30bb", "10 3428 30cc");

        assertThat(in.heard.pictures()).endsWith("1200" + "36200230bb" + "36280230cc");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "90 3030bb",
                "50 3030",
                "50 3030,10 3030bb",
                "00 09 3030bb",
                "00 80",
                "10 b030bb",
                "10 34",
                "10 3209bb",
                "10 30",
                "10 0800",
                INTER_HEADER,
                TILES
            })
    void receive_incompleteUnit_dropsItAndFlagsTheNext(String payloads) {
        in.marked(1, payloads.split(","));
        in.marked(2, INTER);

        assertThat(in.heard.units)
                .extracting(Unit::timestamp, Unit::afterLoss)
                .containsExactly(tuple(0L, false), tuple(2L, true));
    }

    @Test
    void marker_missingAfterTileGroups_isALossOnlyIfTheSenderSetsMarkers() {
        for (int time = 1; time < 4; time++) {
            in.unmarked(time, INTER_HEADER, TILES);
        }

        assertThat(in.heard.units)
                .extracting(Unit::timestamp, Unit::afterLoss)
                .containsExactly(tuple(0L, false), tuple(2L, true));
    }

    @Test
    void marker_onASequenceHeaderOrHiddenFrame_waitsForTheShownFrame() {
        in.marked(1, HIDDEN);
        in.marked(1, INTER);
        in.marked(1, SEQUENCE);
        in.marked(2, KEY);

        assertThat(in.heard.units).extracting(Unit::role).containsExactly(Role.KEY, Role.REFERENCE, Role.KEY);
        assertThat(in.heard.pictures())
                .endsWith("1200320220cc320230bb", in.heard.pictures().get(0));
    }

    @Test
    void role_sequenceHeaderBeforeAnInterFrameOrKeyFrameBeforeAnyHeader_isNotKey() {
        in.marked(1, SEQUENCE, INTER);
        assertThat(in.heard.units).extracting(Unit::role).containsExactly(Role.KEY, Role.REFERENCE);
        try (Receiving joined = new Receiving(Codec.AV1)) {
            joined.marked(0, INTER);
            joined.marked(1, KEY);
            assertThat(joined.heard.units).extracting(Unit::role).containsExactly(Role.REFERENCE);
        }
    }

    @Test
    void key_withNoHeaderJustAfterAGap_isDroppedAsTheHeaderMayBeWhatWasLost() {
        in.sequence++;
        in.marked(1, KEY);
        in.marked(2, KEY);

        assertThat(in.heard.units)
                .hasSize(2)
                .endsWith(new Unit(Role.KEY, 2, 0, true, in.heard.pictures().get(0)));
    }

    @Test
    void receive_pastALimit_isRefusedByName() {
        assertThatThrownBy(() -> in.marked(1, "10 08 000000 07ffffffffffc0")).hasMessageContaining("65536x65536");
        assertThatThrownBy(() -> in.marked(2, SEQUENCE + "00".repeat(4096))).hasMessageContaining("4 KiB");
        in.unmarked(3, "50 30");
        String piece = "d0" + "ab".repeat(1 << 15);
        assertThatThrownBy(() -> in.unmarked(3, Collections.nCopies(512, piece).toArray(String[]::new)))
                .hasMessageContaining("16 MiB");
    }
}
