package dev.camwall.protocol.nal;

import static dev.camwall.media.stream.AccessUnit.Role.DISPOSABLE;
import static dev.camwall.media.stream.AccessUnit.Role.KEY;
import static dev.camwall.media.stream.AccessUnit.Role.REFERENCE;
import static dev.camwall.protocol.testing.Bytes.annexB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class H265Test {
    private static final String PROFILE = "016000000300900000030000030" + "0";
    private static final String VPS = "40010c01ff";
    private static final String SPS = "420101" + PROFILE + "5d" + "a0";
    private static final String TWO_LAYER_SPS = "420103" + PROFILE + "5d" + "c000" + PROFILE + "3c" + "a0";
    private static final String PPS = "4401c172";
    private static final String IDR = "2601af11";

    private final Receiving in = new Receiving(Codec.H265, "00000001" + PPS, "00000001" + SPS, "00000001" + VPS);

    @AfterEach
    void checkForLeaks() {
        in.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {IDR, "6201d3 af11", "620193 af,620113,620141 11", "6001 0004 2601af11 0000"})
    void receive_idrInAnyPacking_getsTheHintedSetsInOrder(String payloads) {
        in.marked(0, payloads.split(","));
        assertThat(in.heard.units).containsExactly(new Unit(KEY, 0, 0, false, annexB(VPS, SPS, PPS, IDR)));
    }

    @Test
    void marker_onEachSetAndSei_waitsForTheSlice() {
        String[] nals = {VPS, SPS, PPS, "4e01050180", "2a01af22"};
        for (String nal : nals) {
            in.marked(0, nal);
        }
        assertThat(in.heard.units).containsExactly(new Unit(KEY, 0, 0, false, annexB(nals)));
    }

    @Test
    void receive_oneFragmentHoldingEverything_isKey() {
        try (Receiving bare = new Receiving(Codec.H265)) {
            bare.marked(0, SPS, PPS, IDR);
            bare.marked(1, "6201e0 0c01ff" + annexB(SPS, PPS, IDR));
            assertThat(bare.heard.units).extracting(Unit::role).containsExactly(REFERENCE, KEY);
        }
    }

    @Test
    void role_nonReferencePicture_isDisposableOnlyInTheHighestLayer() {
        in.marked(0, "0001d011");
        in.marked(1, "0201d011");
        in.marked(2, TWO_LAYER_SPS, "0001d011");
        in.marked(3, "0002d011");
        in.marked(4, "0202d011");
        assertThat(in.heard.units)
                .extracting(Unit::role)
                .containsExactly(DISPOSABLE, REFERENCE, REFERENCE, DISPOSABLE, REFERENCE);
    }

    @Test
    void sets_spsWithSubLayers_replacesTheOneOfItsId() {
        in.marked(0, TWO_LAYER_SPS, "0201d011");
        in.marked(1, IDR);
        assertThat(in.heard.pictures().get(1)).isEqualTo(annexB(VPS, TWO_LAYER_SPS, PPS, IDR));
    }

    @Test
    void role_afterARecoveryPointMessage_isAnEntryWithSets() {
        in.marked(0, "4e0106020a1080", "0201d011");

        assertThat(in.heard.units)
                .containsExactly(new Unit(
                        Role.RECOVERY_POINT, 0, 0, false, annexB(VPS, SPS, PPS, "4e0106020a1080", "0201d011")));
    }

    @Test
    void receive_spsThatCannotBeRead_stillReachesTheDecoder() {
        in.marked(0, "42010f77", IDR);

        assertThat(in.heard.units).containsExactly(new Unit(KEY, 0, 0, false, annexB(VPS, SPS, PPS, "42010f77", IDR)));
    }

    @Test
    void role_beforeAnySps_isNeverDisposable() {
        try (Receiving bare = new Receiving(Codec.H265)) {
            bare.marked(0, "0001d011");
            assertThat(bare.heard.units).extracting(Unit::role).containsExactly(REFERENCE);
        }
    }
}
