package dev.camwall.protocol.unit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Sends pictures through a link that loses packets, and notes which were hit. */
public final class Lossy {
    /** A picture follows a gap if the packet just before its first was lost. */
    public record Fate(int picture, boolean whole, boolean followsGap) {}

    private Lossy() {}

    /** Each picture is a list of payloads, and has its number for a time. The first and the last are spared. */
    public static List<Fate> send(Receiving in, List<List<String>> pictures, Random random) {
        List<Fate> fates = new ArrayList<>();
        boolean lost = false;
        for (int picture = 0; picture < pictures.size(); picture++) {
            List<String> payloads = pictures.get(picture);
            boolean followsGap = lost;
            boolean whole = true;
            for (int i = 0; i < payloads.size(); i++) {
                lost = picture % (pictures.size() - 1) != 0 && random.nextInt(3 * payloads.size()) == 0;
                whole &= !lost;
                byte[] packet =
                        Bytes.rtp(Bytes.SOURCE, 96, in.sequence++, picture, i == payloads.size() - 1, payloads.get(i));
                if (!lost) {
                    in.raw(packet);
                }
            }
            fates.add(new Fate(picture, whole, followsGap));
        }
        return fates;
    }

    /** Checks that just these pictures came out as they do without loss, flagged where the one before is missing. */
    public static void assertExactly(
            List<Integer> expected, List<RecordingListener.Unit> heard, List<RecordingListener.Unit> lossless) {
        assertThat(heard).extracting(unit -> (int) unit.timestamp()).isEqualTo(expected);
        for (RecordingListener.Unit unit : heard) {
            int picture = (int) unit.timestamp();
            assertThat(unit.hex()).isEqualTo(lossless.get(picture).hex());
            assertThat(unit.afterLoss()).isEqualTo(picture > 0 && !expected.contains(picture - 1));
        }
    }
}
