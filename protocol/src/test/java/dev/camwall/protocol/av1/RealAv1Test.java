package dev.camwall.protocol.av1;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.MediaTools;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import dev.camwall.protocol.unit.Lossy;
import dev.camwall.protocol.unit.PictureSize;
import io.netty.buffer.Unpooled;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealAv1Test {
    private static final int FRAMES = 20;
    private static final String TILE_GROUPS = "-c:v libaom-av1 -cpu-used 8 -tiles 2x2 -aom-params num-tile-groups=4";

    private static byte[] encode(String options) throws Exception {
        return MediaTools.encode("128x128", FRAMES, "-g 10 -keyint_min 10 -crf 55 " + options + " -f obu");
    }

    private static List<Unit> receive(List<List<Obu>> units, Packing packing) {
        try (Receiving in = new Receiving(Codec.AV1)) {
            for (int i = 0; i < units.size(); i++) {
                in.marked(i, packing.payloads(units.get(i)).toArray(String[]::new));
            }
            return in.heard.units;
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                TILE_GROUPS,
                "-c:v libaom-av1 -usage realtime -cpu-used 8 -aom-params timing-info=model",
                "-c:v libaom-av1 -cpu-used 8 -pix_fmt yuv422p10le",
                "-c:v libsvtav1 -preset 12 -svtav1-params lp=1"
            })
    void receive_packedInEveryWay_decodesToTheSamePictures(String options) throws Exception {
        byte[] sent = encode(options);
        List<List<Obu>> units = Obu.temporalUnits(sent);
        List<Unit> heard = receive(units, Packing.all().get(0));

        assertThat(MediaTools.decode(MediaTools.joined(heard), "obu"))
                .hasSize(FRAMES)
                .isEqualTo(MediaTools.decode(sent, "obu"));
        assertThat(heard).noneMatch(Unit::afterLoss);
        assertThat(heard)
                .filteredOn(unit -> unit.role() == Role.KEY)
                .extracting(Unit::timestamp)
                .containsExactly(0L, 10L);
        assertThat(Packing.all()).allMatch(packing -> receive(units, packing).equals(heard));
        SequenceHeader header = SequenceHeader.parse(
                Unpooled.wrappedBuffer(Bytes.hex(units.get(0).get(1).body())));
        assertThat(header.largest()).isEqualTo(new PictureSize(128, 128));
    }

    @Test
    void key_whoseSequenceHeaderCameOnlyEarlier_decodesAlone() throws Exception {
        byte[] sent = encode("-c:v libaom-av1 -usage realtime -cpu-used 8");
        List<List<Obu>> units = Obu.temporalUnits(sent);
        assertThat(units.get(10).removeIf(obu -> obu.type() == Obu.SEQUENCE_HEADER))
                .isTrue();

        List<Unit> heard =
                receive(units, new Packing(300, 3, true, false, false)).subList(10, FRAMES);

        assertThat(heard.get(0).role()).isEqualTo(Role.KEY);
        assertThat(MediaTools.decode(MediaTools.joined(heard), "obu"))
                .isEqualTo(MediaTools.decode(sent, "obu").subList(10, FRAMES));
    }

    /** Just after a gap, only a sequence header and a key frame show that nothing is missing from a unit's front. */
    @Test
    void receive_tileGroupsWithAnyPacketsLost_givesExactlyTheUnitsKnownToBeWhole() throws Exception {
        List<List<Obu>> units = Obu.temporalUnits(encode(TILE_GROUPS));
        assertThat(units.get(0)).filteredOn(obu -> obu.type() == Obu.TILE_GROUP).hasSizeGreaterThan(1);
        List<Unit> lossless = receive(units, Packing.all().get(0));
        Random random = new Random(1);
        for (Packing packing : Packing.all()) {
            try (Receiving in = new Receiving(Codec.AV1)) {
                List<Integer> whole = Lossy.send(
                                in, units.stream().map(packing::payloads).toList(), random)
                        .stream()
                        .filter(fate -> fate.whole() && (!fate.followsGap() || fate.picture() == 10))
                        .map(Lossy.Fate::picture)
                        .toList();

                Lossy.assertExactly(whole, in.heard.units, lossless);
            }
        }
    }
}
