package dev.camwall.protocol.nal;

import static dev.camwall.protocol.testing.Bytes.PPS;
import static dev.camwall.protocol.testing.Bytes.SLICE;
import static dev.camwall.protocol.testing.Bytes.SOURCE;
import static dev.camwall.protocol.testing.Bytes.SPS;
import static dev.camwall.protocol.testing.Bytes.annexB;
import static dev.camwall.protocol.testing.Bytes.fragments;
import static dev.camwall.protocol.testing.Bytes.rtp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    @ParameterizedTest
    @ValueSource(strings = {"5c01 b1,5c41 b2", "5c81 9a,5cc1 9a", "58 0002 419a 0009 41", "419a,5c", "59 00"})
    void receive_incompletePicture_dropsItAndFlagsTheNext(String payloads) {
        try (Receiving in = new Receiving(Codec.H264)) {
            in.marked(0, SLICE);
            in.marked(1, payloads.split(","));
            in.marked(2, SLICE);
            in.marked(3, SLICE);
            assertThat(in.heard.units)
                    .extracting(Unit::timestamp, Unit::afterLoss)
                    .containsExactly(tuple(0L, false), tuple(2L, true), tuple(3L, false));
        }
    }

    @Test
    void receive_joiningInTheMiddleOfAPicture_dropsThatPicture() {
        try (Receiving in = new Receiving(Codec.H264)) {
            in.marked(0, "411122");
            in.marked(1, SLICE);
            assertThat(in.heard.pictures()).containsExactly(annexB(SLICE));
        }
    }

    @Property(tries = 60, seed = "1")
    void receive_anyPacketsLost_givesExactlyTheWholePictures(@ForAll long seed) {
        Random random = new Random(seed);
        try (Receiving in = new Receiving(Codec.H264)) {
            List<String> whole = new ArrayList<>();
            List<Boolean> afterLoss = new ArrayList<>();
            int lost = 0;
            boolean lostSinceWhole = false;
            for (int picture = 0; picture < 30; picture++) {
                String first = "419a" + "%02x".formatted(picture + 1).repeat(1 + random.nextInt(8));
                List<String> payloads = new ArrayList<>(fragments(first, 3));
                payloads.add("411122");
                int lostBefore = lost;
                for (int i = 0; i < payloads.size(); i++) {
                    byte[] packet = rtp(SOURCE, 96, in.sequence++, picture, i == payloads.size() - 1, payloads.get(i));
                    if (picture % 29 != 0 && random.nextInt(6) == 0) {
                        lost++;
                        lostSinceWhole = true;
                    } else {
                        in.raw(packet);
                    }
                }
                if (lost == lostBefore) {
                    whole.add(annexB(first, "411122"));
                    afterLoss.add(lostSinceWhole);
                    lostSinceWhole = false;
                }
            }
            assertThat(in.heard.pictures()).isEqualTo(whole);
            assertThat(in.heard.units).extracting(Unit::afterLoss).isEqualTo(afterLoss);
            assertThat(in.heard.lost).hasValue(lost);
        }
    }

    @Property(tries = 40, seed = "2")
    void receive_randomPayloads_recoversAtTheNextPicture(@ForAll long seed, @ForAll boolean h264) {
        Codec codec = h264 ? Codec.H264 : Codec.H265;
        Random random = new Random(seed);
        try (Receiving in = new Receiving(codec)) {
            for (int i = 0; i < 400; i++) {
                byte[] payload = new byte[random.nextInt(12)];
                for (int at = 0; at < payload.length; at++) {
                    payload[at] = (byte) random.nextInt(random.nextBoolean() ? 4 : 256);
                }
                byte[] packet = rtp(
                        SOURCE,
                        96,
                        in.sequence++,
                        i / 3,
                        random.nextBoolean(),
                        HexFormat.of().formatHex(payload));
                packet[0] = random.nextInt(8) == 0 ? (byte) random.nextInt() : packet[0];
                in.raw(packet);
                in.receiver.onRtcp(Unpooled.wrappedBuffer(packet), 0, packet.length, 0);
            }
            String slice = codec == Codec.H264 ? SLICE : "0201d011";
            in.marked(1000, slice);
            in.marked(1001, slice);
            in.unmarked(1002, ""); // the noise may have passed for a marker on every slice
            assertThat(in.heard.pictures()).endsWith(annexB(slice));
        }
    }

    @Test
    void units_heldWhileOthersFillManySlabs_keepTheirBytes() {
        List<AccessUnit> held = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        Random random = new Random(3);
        try (Receiving in = new Receiving(Codec.H264, SPS, PPS)) {
            in.consumer = held::add;
            for (int picture = 1; picture < 60; picture++) {
                String idr = "6588" + "%02x".formatted(picture).repeat(random.nextInt(picture * 2000));
                in.marked(picture, fragments(idr, 9000).toArray(String[]::new));
                expected.add(annexB(SPS, PPS, idr));
            }
            in.receiver.close();
            assertThat(held.stream().map(RecordingListener::hexOf).toList().equals(expected))
                    .isTrue();
            held.forEach(AccessUnit::close);
        }
    }

    @Test
    void receive_pictureThatNeverEnds_isOverLimit() {
        try (Receiving in = new Receiving(Codec.H264)) {
            String piece = "5c01" + "ab".repeat(1 << 15);
            in.unmarked(0, "5c819a");
            for (int i = 0; i < 511; i++) {
                in.unmarked(0, piece);
            }
            assertThatThrownBy(() -> in.unmarked(0, piece)).hasMessage("over a limit: a picture larger than 16 MiB");
        }
    }

    @Test
    void receive_hugeParameterSet_isOverLimit() {
        try (Receiving in = new Receiving(Codec.H264)) {
            String[] payloads = fragments(PPS + "ab".repeat(256 << 10), 60_000).toArray(String[]::new);
            assertThatThrownBy(() -> in.marked(0, payloads))
                    .hasMessage("over a limit: parameter sets larger than 256 KiB");
        }
    }
}
