package dev.camwall.protocol.nal;

import static dev.camwall.protocol.testing.Bytes.SOURCE;
import static dev.camwall.protocol.testing.Bytes.annexB;
import static dev.camwall.protocol.testing.Bytes.fragments;
import static dev.camwall.protocol.testing.Bytes.rtp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cameras whose times, markers and end bits do not tell where a picture ends. */
class PictureEndsTest {
    private static final int PICTURES = 6;

    @ParameterizedTest
    @CsvSource({
        "0, 0, never",
        "0, 0, slice",
        "0, 0, picture",
        "3600, 9, never",
        "3600, 9, slice",
        "3600, 9, picture",
        "3600, 9, packet",
        "3600, 0, packet"
    })
    void receive_anyTimesAndMarkers_givesWholePictures(int ticksByPicture, int ticksByPacket, String marked) {
        List<String> sent = new ArrayList<>();
        try (Receiving in = new Receiving(Codec.H264)) {
            for (int picture = 0; picture <= PICTURES; picture++) {
                String[] slices = {"419a%02xb1".formatted(16 + picture), "4111%02xb2".formatted(16 + picture)};
                sent.add(annexB(slices));
                List<String> payloads = new ArrayList<>(fragments(slices[0], 2));
                payloads.addAll(fragments(slices[1], 2));
                for (int i = 0; i < 4; i++) {
                    boolean marker = switch (marked) {
                        case "packet" -> true;
                        case "slice" -> i % 2 == 1;
                        case "picture" -> i == 3;
                        default -> false;
                    };
                    in.raw(rtp(
                            SOURCE,
                            96,
                            in.sequence++,
                            picture * ticksByPicture + i * ticksByPacket,
                            marker,
                            payloads.get(i)));
                }
            }

            // The first slice may go out alone, before the camera's habit is known.
            assertThat(in.heard.pictures()).containsSequence(sent.subList(0, PICTURES));
            assertThat(in.heard.units.subList(2, PICTURES)).noneMatch(Unit::afterLoss);
        }
    }

    @Test
    void receive_markedFragmentWithoutItsEndBit_isWholeUnlessAPacketIsMissing() {
        try (Receiving in = new Receiving(Codec.H264)) {
            in.marked(0, "5c819a", "5c01b1");
            in.marked(1, "5c819a", "5c01b2");
            in.sequence++;
            in.marked(2, "419ab3");

            assertThat(in.heard.pictures()).containsExactly(annexB("419ab1"), annexB("419ab3"));
            assertThat(in.heard.units).extracting(Unit::afterLoss).containsExactly(false, true);
        }
    }
}
