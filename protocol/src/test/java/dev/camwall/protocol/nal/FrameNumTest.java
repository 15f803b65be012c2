package dev.camwall.protocol.nal;

import static dev.camwall.protocol.nal.Encoded.nal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrameNumTest {
    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "bframes=0:weightp=2",
                "bframes=3:b-adapt=0:b-pyramid=none",
                "bframes=3:b-adapt=0:b-pyramid=normal:ref=4",
                "bframes=3:b-adapt=0:b-pyramid=strict:open-gop=1",
                "interlaced=1",
                "slices=4:cabac=0",
                "intra-refresh=1:bframes=0:ref=1"
            })
    void receive_x264WithEachPictureDroppedInTurn_flagsJustTheLostReferences(String options) throws Exception {
        List<List<String>> pictures = new ArrayList<>();
        for (String nal : Encoded.byFfmpeg(
                "96x64", 70, "-c:v libx264 -x264-params aud=1:keyint=30:scenecut=0:" + options + " -f h264")) {
            if (nal.startsWith("09")) {
                pictures.add(new ArrayList<>());
            }
            pictures.get(pictures.size() - 1).add(nal);
        }
        List<Unit> whole = receive(pictures);
        assertThat(whole).hasSize(70).noneMatch(Unit::afterLoss);
        for (int dropped = 1; dropped < 69; dropped++) {
            List<List<String>> rest = new ArrayList<>(pictures);
            rest.remove(dropped);
            boolean harmless = whole.get(dropped).role() == Role.DISPOSABLE
                    || whole.get(dropped + 1).role() == Role.KEY;
            if (whole.get(dropped).role() == Role.KEY && endsAtNumberZero(whole.subList(0, dropped))) {
                continue;
            }
            assertThat(flagged(receive(rest)))
                    .as("without picture %d", dropped)
                    .isEqualTo(harmless ? List.of() : List.of(dropped));
        }
    }

    /** The 4-bit number has just wrapped to that of an IDR, so the loss of one leaves no gap. */
    private static boolean endsAtNumberZero(List<Unit> units) {
        int number = 0;
        for (Unit unit : units) {
            number = unit.role() == Role.KEY ? 0 : number + (unit.role() == Role.DISPOSABLE ? 0 : 1);
        }
        return number % 16 == 0;
    }

    /** I is an IDR, P a reference frame, b a disposable one, F a field, M has MMCO 5, R is I at a recovery point. */
    @ParameterizedTest
    @CsvSource({
        "0, I0 P1 P3 P4, [2]",
        "1, I0 P1 P3 P4, []",
        "0, I0 F1 F1 F2 F2 F4 F4, [5]",
        "0, I0 P1 P1, [2]",
        "0, I0 P1 b3 b3 P3, [2]",
        "0, I0 P1 P2 M3 P1 P2, []",
        "0, I0 P1 P2 M3 P2, [4]",
        "0, I0 P1 P2 R0 P1 R3, [5]",
        "0, P14 P15 P0 P1, []"
    })
    void receive_numbering_flagsOnlyIllegalGaps(int gapsAllowed, String pictures, String expected) {
        assertThat(flagged(receive(written(gapsAllowed, pictures)))).hasToString(expected);
    }

    @Test
    void receive_gapInEveryGop_isAHabitUntilItStops() {
        String pictures = "I0 P2 ".repeat(10) + "I0 P1 ".repeat(3) + "I0 P2";
        assertThat(flagged(receive(written(0, pictures)))).containsExactly(1, 3, 5, 27);
    }

    @Test
    void receive_loneGapLaterInEveryGop_isAlwaysALoss() {
        assertThat(flagged(receive(written(0, "I0 P1 P3 ".repeat(6))))).containsExactly(2, 5, 8, 11, 14, 17);
    }

    @Test
    void receive_packetNumbersSkippedBeforeEachPicture_areNoLossOnceThatIsKnownUnlessAPictureIsMissing() {
        List<List<String>> pictures = written(0, "I0 P1 P2 P3 P4 P5 P6 P7 P8 P9 P10 P11 P13");
        try (Receiving in = new Receiving(Codec.H264)) {
            for (int i = 0; i < pictures.size(); i++) {
                in.marked(i * 3600, pictures.get(i).toArray(String[]::new));
                in.sequence++;
            }

            assertThat(flagged(in.heard.units)).containsExactly(1, 2, 3, 4, 5, 6, 7, 12);
        }
    }

    private static List<List<String>> written(int gapsAllowed, String pictures) {
        String sps = nal("674d001e", "e0 e0 e2 e2 " + gapsAllowed + " e3 e3 0 0 1 0 0");
        String pps = nal("68", "e0 e0 0 0 e0 e0 e0 1 00 e0 e0 e0 0 0 0");
        return Arrays.stream(pictures.split(" "))
                .map(picture -> {
                    String number = Integer.toBinaryString(16 + Integer.parseInt(picture.substring(1)))
                            .substring(1);
                    String predicted = "e0 e5 e0 " + number;
                    String references = " 1 e1 1 e0 e4 e3 e2 e2 1 e7 e8 1 e1 e2 e3 e4 0 0 ";
                    return switch (picture.charAt(0)) {
                        case 'I' -> List.of(sps, pps, nal("65", "e0 e7 e0 " + number + " 0 e0 0 0"));
                        case 'R' -> List.of("060601c480", nal("61", "e0 e7 e0 " + number + " 0 0"));
                        case 'b' -> List.of(nal("01", predicted + " 0" + references));
                        case 'F' -> List.of(nal("41", predicted + " 1 0" + references + "0"));
                        case 'M' -> List.of(nal("41", predicted + " 0" + references + "1 e3 e5 e5 e5 e0"));
                        default -> List.of(sps, pps, nal("41", predicted + " 0" + references + "1 e1 e5 e0"));
                    };
                })
                .toList();
    }

    private static List<Unit> receive(List<List<String>> pictures) {
        try (Receiving in = new Receiving(Codec.H264)) {
            for (int i = 0; i < pictures.size(); i++) {
                in.marked(i * 3600, pictures.get(i).toArray(String[]::new));
            }
            return in.heard.units;
        }
    }

    private static List<Integer> flagged(List<Unit> units) {
        return IntStream.range(0, units.size())
                .filter(i -> units.get(i).afterLoss())
                .boxed()
                .toList();
    }
}
