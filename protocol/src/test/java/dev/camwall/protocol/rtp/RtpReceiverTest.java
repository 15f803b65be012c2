package dev.camwall.protocol.rtp;

import static dev.camwall.protocol.testing.Bytes.SLICE;
import static dev.camwall.protocol.testing.Bytes.SOURCE;
import static dev.camwall.protocol.testing.Bytes.annexB;
import static dev.camwall.protocol.testing.Bytes.hex;
import static dev.camwall.protocol.testing.Bytes.rtp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import io.netty.buffer.Unpooled;
import java.util.HexFormat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RtpReceiverTest {
    private static final long SECOND = 1_000_000_000;
    private static final String FOREIGN = "419aeeee";

    private final Receiving in = new Receiving(Codec.H264);

    @AfterEach
    void checkForLeaks() {
        in.close();
    }

    @Test
    void onRtp_contributorsExtensionAndPadding_areSkipped() {
        in.raw(hex("b2e0 0001 00000000 00001234 aaaaaaaa bbbbbbbb abac0001 cccccccc" + SLICE + "dddd03"));
        assertThat(in.heard.pictures()).containsExactly(annexB(SLICE));
    }

    @Test
    void onRtp_otherPayloadTypesAndRepeats_areNoLoss() {
        in.raw(rtp(SOURCE, 96, 1, 0, true, SLICE));
        in.raw(rtp(SOURCE, 50, 1, 0, true, FOREIGN));
        in.raw(rtp(SOURCE, 112, 2, 0, true, FOREIGN));
        in.raw(rtp(SOURCE, 96, 3, 1, true, SLICE));
        in.raw(rtp(SOURCE, 96, 3, 1, true, SLICE));
        assertThat(in.heard.units).extracting(Unit::afterLoss).containsExactly(false, false);
        assertThat(in.heard.lost).hasValue(0);
    }

    @Test
    void onRtp_sequenceRestarts_flagsTheBreakAndCountsNoLoss() {
        in.raw(rtp(SOURCE, 96, 500, 0, true, SLICE));
        in.raw(rtp(SOURCE, 96, 490, 1, true, SLICE));
        in.raw(rtp(SOURCE, 96, 491, 2, true, SLICE));
        assertThat(in.heard.units).extracting(Unit::afterLoss).containsExactly(false, true, false);
        assertThat(in.heard.lost).hasValue(0);
    }

    @Test
    void onRtp_secondSource_takesOverOnlyOnceTheFirstIsSilent() {
        in.marked(0, SLICE);
        in.nanos = SECOND / 2;
        in.raw(rtp(7, 96, 100, 555_555, true, "419adddd"));
        assertThat(in.heard.units).hasSize(1);
        in.nanos = SECOND;
        in.raw(rtp(7, 96, 101, 559_155, true, FOREIGN));
        assertThat(in.heard.pictures()).containsExactly(annexB(SLICE), annexB("419adddd"), annexB(FOREIGN));
        assertThat(in.heard.units).extracting(Unit::afterLoss).containsExactly(false, true, false);
        assertThat(in.heard.units.get(1).timestamp()).isEqualTo(45_000);
    }

    @Test
    void onRtp_oldStreamSpillsInFirst_prefersTheAnnouncedSource() {
        try (Receiving told = new Receiving(Codec.H264, SOURCE)) {
            told.raw(rtp(7, 96, 100, 0, true, FOREIGN));
            told.marked(0, SLICE);
            told.raw(rtp(7, 96, 101, 1, true, FOREIGN));
            assertThat(told.heard.pictures()).containsExactly(annexB(SLICE));
        }
    }

    @Test
    void onRtp_announcedSourceNeverComes_playsTheOneThatDoes() {
        try (Receiving told = new Receiving(Codec.H264, 99)) {
            told.marked(0, FOREIGN);
            told.nanos = SECOND;
            assertThat(told.heard.units).isEmpty();
            told.marked(90_000, SLICE);

            assertThat(told.heard.pictures()).containsExactly(annexB(FOREIGN), annexB(SLICE));
        }
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "false, 7777", "true, 0", "true, 7777"})
    void onRtp_newSourceForEachGop_losesNoPicture(boolean datagrams, int sequenceJump) {
        try (ReorderWindow window = new ReorderWindow(96, in.receiver::onRtp)) {
            for (int picture = 0; picture < 100; picture++) {
                int gop = picture / 25;
                in.nanos = picture * SECOND / 25;
                send(
                        datagrams,
                        window,
                        rtp(SOURCE + gop, 96, picture + gop * sequenceJump, 3600 * picture, true, SLICE));
            }
        }

        assertThat(in.heard.units).hasSize(100);
        assertThat(in.heard.units).filteredOn(Unit::afterLoss).hasSize(sequenceJump == 0 ? 0 : 3);
    }

    @Test
    void onRtp_spillInStepWithTheSenderWhichPauses_isNeverPlayed() {
        for (int picture = 0; picture < 100; picture++) {
            in.nanos = picture * SECOND / 25;
            if (picture < 50 || picture > 65) {
                in.raw(rtp(SOURCE, 96, in.sequence++, 3600 * picture, true, SLICE));
            }
            in.raw(rtp(7, 96, in.sequence, 3600 * picture, true, FOREIGN));
        }

        assertThat(in.heard.pictures()).containsOnly(annexB(SLICE));
    }

    @ParameterizedTest
    @CsvSource({"false, 0, false", "true, 0, false", "false, 1, true", "true, 1, true"})
    void onRtp_numberThatWasUsedAlready_isNeitherARepeatNorALoss(boolean datagrams, int step, boolean privateData) {
        try (ReorderWindow window = new ReorderWindow(96, in.receiver::onRtp)) {
            for (int picture = 0; picture < 3; picture++) {
                send(datagrams, window, rtp(SOURCE, 96, in.sequence, 3600 * picture, false, "5c819a"));
                in.sequence += step;
                byte[] last = rtp(SOURCE, 96, in.sequence, 3600 * picture, true, "5c41b1b2");
                send(datagrams, window, last);
                send(datagrams, window, last);
                in.sequence += step;
                if (privateData) {
                    send(datagrams, window, rtp(SOURCE, 50, in.sequence, 3600 * picture, true, FOREIGN));
                }
            }
        }

        assertThat(in.heard.pictures()).hasSize(3).containsOnly(annexB(SLICE));
        assertThat(in.heard.units).noneMatch(Unit::afterLoss);
    }

    @Test
    void onRtp_paddingLongerThanThePayload_isNone() {
        in.raw(hex("a0e0 0001 00000000 00001234" + SLICE));

        assertThat(in.heard.pictures()).containsExactly(annexB(SLICE));
    }

    private void send(boolean asDatagram, ReorderWindow window, byte[] packet) {
        if (asDatagram) {
            window.offer(Unpooled.wrappedBuffer(packet), in.nanos);
        } else {
            in.raw(packet);
        }
    }

    @Test
    void report_afterLossAndMalformedRtcp_statesWhatCame() {
        in.marked(0, SLICE);
        in.sequence++;
        in.marked(0, SLICE);
        in.marked(160, SLICE);
        rtcp("80c80006 00001234 0000aabb ccdd0000 00000000 00000000 00000000" + "81ca0009 00001234 01ff");
        rtcp("80c80006 00009999 11111111 11111111 00000000 00000000 00000000");
        rtcp("80c8ff");

        String report = HexFormat.of().formatHex(in.receiver.report(SECOND / 2));

        String block = "00001234" + "40000001" + "00010001" + "0000000a" + "aabbccdd" + "00008000";
        assertThat(report).matches("81c90007(.{8})" + block + "81ca0004\\1" + "0108.{16}0000");
    }

    private void rtcp(String text) {
        byte[] bytes = hex(text);
        in.receiver.onRtcp(Unpooled.wrappedBuffer(bytes), 0, bytes.length, 0);
    }
}
