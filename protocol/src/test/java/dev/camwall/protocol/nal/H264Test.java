package dev.camwall.protocol.nal;

import static dev.camwall.media.stream.AccessUnit.Role.DISPOSABLE;
import static dev.camwall.media.stream.AccessUnit.Role.KEY;
import static dev.camwall.media.stream.AccessUnit.Role.RECOVERY_POINT;
import static dev.camwall.media.stream.AccessUnit.Role.REFERENCE;
import static dev.camwall.protocol.testing.Bytes.IDR;
import static dev.camwall.protocol.testing.Bytes.PPS;
import static dev.camwall.protocol.testing.Bytes.SLICE;
import static dev.camwall.protocol.testing.Bytes.SPS;
import static dev.camwall.protocol.testing.Bytes.annexB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class H264Test {
    private static final String NEW_SPS = "67420028aabb";
    private static final String USER_SEI = "060502060180";

    private final Receiving in = new Receiving(Codec.H264, SPS, PPS);

    @AfterEach
    void checkForLeaks() {
        in.close();
    }

    @Test
    void receive_singleAggregateAndFragments_givesAnnexBOnTheMarker() {
        in.nanos = 5;
        in.unmarked(7000, "78 0006" + SPS + "0004" + PPS);
        in.nanos = 9;
        in.marked(7000, "7c85 88", "7c05 a1", "7c45 a2");
        assertThat(in.heard.units).containsExactly(new Unit(KEY, 7000, 5, false, annexB(SPS, PPS, IDR)));
    }

    @Test
    void role_byTypeAndRefIdc_isKeyReferenceOrDisposable() {
        in.marked(0, IDR);
        in.marked(1, SLICE);
        in.marked(2, "019ab1");
        in.marked(3, USER_SEI, SLICE);
        assertThat(in.heard.units).extracting(Unit::role).containsExactly(KEY, REFERENCE, DISPOSABLE, REFERENCE);
    }

    @Test
    void role_recoveryPointAfterAnEscapedMessage_isAnEntryWithSets() {
        String sei = "06" + "0503000003" + "01" + "0601c4" + "80";
        in.marked(0, sei, SLICE);
        assertThat(in.heard.units).containsExactly(new Unit(RECOVERY_POINT, 0, 0, false, annexB(SPS, PPS, sei, SLICE)));
    }

    @Test
    void key_withoutSets_getsTheLatestInPlaceOfItsDelimiter() {
        in.marked(0, "0910", IDR);
        in.marked(1, NEW_SPS, IDR);
        in.marked(2, IDR);
        assertThat(in.heard.pictures())
                .containsExactly(annexB(SPS, PPS, IDR), annexB(NEW_SPS, PPS, NEW_SPS, IDR), annexB(NEW_SPS, PPS, IDR));
    }

    @Test
    void key_severalAndLongSets_getsThemAll() {
        String secondPps = "6850" + "ab".repeat(400);
        in.marked(0, secondPps, SLICE);
        in.marked(1, IDR);
        assertThat(in.heard.pictures().get(1)).isEqualTo(annexB(SPS, PPS, secondPps, IDR));
    }

    @Test
    void hints_withStartCodesAndGarbage_keepsOnlyTheSets() {
        try (Receiving odd = new Receiving(Codec.H264, "42001e", "67", "00000001" + SPS + "00000001", PPS + "000001")) {
            odd.marked(0, IDR);
            assertThat(odd.heard.pictures()).containsExactly(annexB(SPS, PPS, IDR));
        }
    }

    @Test
    void role_idrBeforeAnySets_isNotKey() {
        try (Receiving bare = new Receiving(Codec.H264)) {
            bare.marked(0, IDR);
            bare.marked(1, SPS, PPS, IDR);
            assertThat(bare.heard.units).extracting(Unit::role).containsExactly(REFERENCE, KEY);
        }
    }

    @Test
    void marker_onSetsStampedWithThePreviousTime_carriesThemToTheirPicture() {
        in.marked(0, SLICE);
        in.marked(0, SPS);
        in.marked(0, PPS);
        in.marked(0, USER_SEI);
        in.nanos = 40;
        in.marked(3600, IDR);
        assertThat(in.heard.units).hasSize(2).endsWith(new Unit(KEY, 3600, 40, false, annexB(SPS, PPS, USER_SEI, IDR)));
    }

    @Test
    void marker_neverSet_endsPicturesWhenTheTimeChanges() {
        in.unmarked(0, SLICE, "411122");
        in.unmarked(3600, SLICE);
        in.unmarked(7200, SLICE);
        assertThat(in.heard.pictures()).containsExactly(annexB(SLICE, "411122"), annexB(SLICE));
    }

    @Test
    void marker_neverSetAndLeadersBearThePreviousTime_carriesThemToTheirPicture() {
        in.unmarked(0, SLICE, NEW_SPS, PPS, "060601c480");
        in.marked(3600, SLICE);

        assertThat(in.heard.pictures()).containsExactly(annexB(SLICE), annexB(NEW_SPS, PPS, "060601c480", SLICE));
        assertThat(in.heard.units).extracting(Unit::role).endsWith(RECOVERY_POINT);
    }

    @Test
    void marker_onEverySlice_givesTheFirstPictureAgainWholeAndThenWaitsForTheTime() {
        for (int time = 0; time < 3; time++) {
            in.marked(time, time == 0 ? IDR : SLICE);
            in.marked(time, "411122");
            in.marked(time, "411133");
        }

        assertThat(in.heard.units)
                .containsExactly(
                        new Unit(KEY, 0, 0, false, annexB(SPS, PPS, IDR)),
                        new Unit(KEY, 0, 0, true, annexB(SPS, PPS, IDR, "411122", "411133")),
                        new Unit(REFERENCE, 1, 0, false, annexB(SLICE, "411122", "411133")));
    }

    @Test
    void marker_onEverySliceWithOneLost_neverJoinsTheRest() {
        in.marked(0, IDR);
        in.sequence++;
        in.marked(0, "651133");
        in.marked(1, SLICE);

        assertThat(in.heard.pictures()).containsExactly(annexB(SPS, PPS, IDR), annexB(SLICE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"000001", "00000001"})
    void receive_oneFragmentedSpsHoldingThreeNals_isKey(String startCode) {
        String rest = startCode.substring(2) + PPS + startCode + IDR;
        in.marked(0, "7c87" + NEW_SPS.substring(2) + "00", "7c47" + rest);
        in.marked(1, IDR);
        assertThat(in.heard.units).extracting(Unit::role).containsExactly(KEY, KEY);
        assertThat(in.heard.pictures()).containsExactly(annexB(NEW_SPS + "00" + rest), annexB(NEW_SPS, PPS, IDR));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5cc1 9ab1b2",
                "5c81 9ab1,5c01,5c41 b2",
                "5ca1 9a,5c61 b1b2",
                "5c81 9a,5c45 b1b2",
                "58 0004 419ab1b2 0000 0000 00",
                "58 0004 419ab1b2 00"
            })
    void receive_oddFragmentsOrPaddedAggregate_givesTheSameSlice(String payloads) {
        in.marked(0, payloads.split(","));
        assertThat(in.heard.units).containsExactly(new Unit(REFERENCE, 0, 0, false, annexB(SLICE)));
    }
}
