package dev.camwall.protocol.nal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Bytes;
import dev.camwall.protocol.testing.MediaTools;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real pictures, sent by cameras that each have a random choice of the known faults. */
class QuirksTest {
    private static final int FRAMES = 16;

    enum Quirk {
        SETS_ONLY_IN_THE_DESCRIPTION,
        START_CODES_IN_THE_DESCRIPTION,
        LEADERS_BEAR_THE_PREVIOUS_TIME,
        MARKER_ON_LEADERS,
        MARKER_ON_EVERY_SLICE,
        NO_MARKER_ON_SLICES,
        NALS_JOINED_BY_START_CODES,
        PADDED_AGGREGATES,
        FRAGMENTS_OF_ANY_SIZE,
        EMPTY_FRAGMENTS,
        FRAGMENTS_CHANGE_TYPE
    }

    /** The NAL units that come before a picture's slices, and the slices. */
    private record Picture(List<String> leaders, List<String> slices) {}

    @ParameterizedTest
    @CsvSource({
        "H264, h264, -c:v libx264 -x264-params slices=3:open-gop=1",
        "H265, hevc, -c:v libx265 -x265-params pools=1:frame-threads=1:ctu=16:slices=2:info=0:scaling-list=default:temporal-layers=1"
    })
    void receive_quirksCombinedAtRandom_givesTheSamePictures(Codec codec, String format, String encoder)
            throws Exception {
        List<String> nals = Encoded.byFfmpeg(
                "96x64",
                FRAMES,
                encoder + ":aud=1:repeat-headers=1:keyint=8:bframes=3:b-adapt=0:scenecut=0 -f " + format);
        List<Picture> pictures = new ArrayList<>();
        for (String nal : nals) {
            NalKind kind = kind(codec, nal);
            if (kind == NalKind.DELIMITER) {
                pictures.add(new Picture(new ArrayList<>(), new ArrayList<>()));
            }
            if (!pictures.isEmpty()) {
                Picture last = pictures.get(pictures.size() - 1);
                (kind.isSlice() ? last.slices : last.leaders).add(nal);
            }
        }
        List<String> sets = nals.stream()
                .filter(nal -> kind(codec, nal).isParameterSet())
                .distinct()
                .toList();
        List<Unit> plain = new Camera(codec, Set.of(), new Random(0)).play(sets, pictures);
        List<Unit> all = new ArrayList<>();
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed * 7919L);
            Set<Quirk> quirks = EnumSet.allOf(Quirk.class);
            quirks.removeIf(quirk -> random.nextInt(3) > 0);

            List<Unit> heard = new Camera(codec, quirks, random).play(sets, pictures);

            assertThat(heard)
                    .as("%s", quirks)
                    .extracting(Unit::role, Unit::timestamp)
                    .isEqualTo(plain.stream()
                            .map(unit -> tuple(unit.role(), unit.timestamp()))
                            .toList());
            assertThat(heard.subList(1, FRAMES)).as("%s", quirks).noneMatch(Unit::afterLoss);
            all.addAll(heard);
        }
        List<String> once = MediaTools.decode(Bytes.hex(Bytes.annexB(nals.toArray(String[]::new))), format);
        assertThat(once).hasSize(FRAMES);
        assertThat(MediaTools.decode(MediaTools.joined(all), format))
                .isEqualTo(Collections.nCopies(100, once).stream()
                        .flatMap(List::stream)
                        .toList());
    }

    private static NalKind kind(Codec codec, String nal) {
        NalSyntax syntax = codec == Codec.H264 ? new H264Syntax() : new H265Syntax();
        return syntax.kind(Unpooled.wrappedBuffer(Bytes.hex(nal)), 0, nal.length() / 2);
    }

    private record Camera(Codec codec, Set<Quirk> quirks, Random random) {
        List<Unit> play(List<String> sets, List<Picture> pictures) {
            String code = quirks.contains(Quirk.START_CODES_IN_THE_DESCRIPTION) ? "00000001" : "";
            List<String> hints =
                    new ArrayList<>(sets.stream().map(set -> code + set + code).toList());
            hints.add("ffee");
            Collections.shuffle(hints, random);
            try (Receiving in = new Receiving(codec, hints.toArray(String[]::new))) {
                for (int i = 0; i < pictures.size(); i++) {
                    List<String> leaders = new ArrayList<>(pictures.get(i).leaders);
                    leaders.removeIf(nal -> quirks.contains(Quirk.SETS_ONLY_IN_THE_DESCRIPTION) && sets.contains(nal));
                    send(in, 3600 * (i + 1), leaders, new ArrayList<>(pictures.get(i).slices));
                }
                in.unmarked(3600 * (pictures.size() + 1), "");
                List<Unit> units = in.heard.units;
                // The first picture's first slice goes out before its marker is found to mean nothing.
                boolean retracted = quirks.contains(Quirk.MARKER_ON_EVERY_SLICE)
                        && units.get(1).afterLoss();
                return units.subList(retracted ? 1 : 0, units.size());
            }
        }

        private void send(Receiving in, int time, List<String> leaders, List<String> slices) {
            if (quirks.contains(Quirk.NALS_JOINED_BY_START_CODES)) {
                leaders.add(slices.get(0));
                slices.set(0, String.join(random.nextBoolean() ? "000001" : "00000001", leaders));
                leaders.clear();
            }
            int leadersTime = quirks.contains(Quirk.LEADERS_BEAR_THE_PREVIOUS_TIME) ? time - 3600 : time;
            leaders.forEach(nal -> send(in, leadersTime, nal, quirks.contains(Quirk.MARKER_ON_LEADERS)));
            for (int i = 0; i < slices.size(); i++) {
                boolean ends = i == slices.size() - 1 || quirks.contains(Quirk.MARKER_ON_EVERY_SLICE);
                send(in, time, slices.get(i), ends && !quirks.contains(Quirk.NO_MARKER_ON_SLICES));
            }
        }

        private void send(Receiving in, int time, String nal, boolean marker) {
            String[] payloads = {nal};
            if (nal.length() > 400 || (quirks.contains(Quirk.FRAGMENTS_OF_ANY_SIZE) && random.nextBoolean())) {
                payloads = fragments(nal);
            } else if (quirks.contains(Quirk.PADDED_AGGREGATES)) {
                payloads[0] = (codec == Codec.H264 ? "78" : "6001")
                        + "%04x".formatted(nal.length() / 2)
                        + nal
                        + "00".repeat(random.nextInt(4));
            }
            if (marker) {
                in.marked(time, payloads);
            } else {
                in.unmarked(time, payloads);
            }
        }

        private String[] fragments(String nal) {
            int first = Integer.parseInt(nal, 0, 2, 16);
            boolean h264 = codec == Codec.H264;
            String header = h264 ? "%02x".formatted((first & 0xE0) | 28) : "62" + nal.substring(2, 4);
            int type = h264 ? (first & 31) | (random.nextInt(2) << 5) : first >> 1;
            List<String> payloads = new ArrayList<>();
            for (int at = header.length(), end; at < nal.length(); at = end) {
                boolean empty = quirks.contains(Quirk.EMPTY_FRAGMENTS) && random.nextBoolean();
                end = empty ? at : Math.min(nal.length(), at + 2 + 2 * random.nextInt(200));
                int flags = (payloads.isEmpty() ? 0x80 : 0) | (end == nal.length() ? 0x40 : 0);
                payloads.add(header + "%02x".formatted(flags | type) + nal.substring(at, end));
                type = quirks.contains(Quirk.FRAGMENTS_CHANGE_TYPE) ? random.nextInt(32) : type;
            }
            return payloads.toArray(String[]::new);
        }
    }
}
