package dev.camwall.protocol.jpeg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.camwall.media.stream.AccessUnit.Role;
import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.testing.Receiving;
import dev.camwall.protocol.testing.RecordingListener.Unit;
import dev.camwall.protocol.unit.Lossy;
import dev.camwall.protocol.unit.PictureSize;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JpegTest {
    private final Receiving in = new Receiving(Codec.MJPEG);

    @AfterEach
    void checkForLeaks() {
        in.close();
    }

    private static JpegFile picture(int quality) throws IOException {
        return JpegFile.encode(48, 32, quality, BufferedImage.TYPE_INT_RGB);
    }

    private void send(int time, List<String> payloads) {
        in.marked(time, payloads.toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({"5, true", "25, false", "50, true", "75, false"})
    void receive_lowQWithOrWithoutAnEnd_derivesTheTablesAndEndsOnce(int quality, boolean withEnd) throws IOException {
        JpegFile sent = picture(quality);
        send(0, sent.payloads("01%02x0604".formatted(quality), "", 50, withEnd));

        sent.assertShownBy(in.heard.pictures(), 1);
        assertThat(in.heard.pictures().get(0))
                .endsWith(sent.scan() + "ffd9")
                .contains(sent.segments().get("db"));
        assertThat(in.heard.units).extracting(Unit::role, Unit::afterLoss).containsExactly(tuple(Role.KEY, false));
    }

    @Test
    void receive_tablesSentOnce_areKeptForTheirQButNeverFor255() throws IOException {
        JpegFile sent = picture(60);
        send(0, sent.payloads("01800604", "00000080" + sent.quantizers(), 200, true));
        send(1, sent.payloads("01ff0604", "00000080" + sent.quantizers(), 200, true));
        send(2, sent.payloads("01ff0604", "00000000", 200, true));
        send(3, sent.payloads("01fe0604", "00000000", 200, true));
        send(4, sent.payloads("01800604", "00000000", 200, true));

        sent.assertShownBy(in.heard.pictures(), 3);
        assertThat(in.heard.units).extracting(Unit::timestamp, Unit::afterLoss).endsWith(tuple(4L, true));
    }

    @ParameterizedTest
    @CsvSource({"1, 012200021100031100", "2, 012200021101031101", "3, 012200021101031102"})
    void receive_anyNumberOfTables_countsThemByLength(int tables, String components) {
        in.marked(0, "00000000 01ff0604 0000%04x".formatted(64 * tables) + "07".repeat(64 * tables) + "aa");

        JpegFile heard = JpegFile.of(in.heard.pictures().get(0));
        assertThat(heard.quantizers()).isEqualTo("07".repeat(64 * tables));
        assertThat(heard.segments().get("c0")).endsWith(components);
        assertThat(heard.scan()).isEqualTo("aa");
    }

    @Test
    void receive_sixteenBitTable_givesTheSamePicture() throws IOException {
        JpegFile sent = picture(60);
        String tables = sent.quantizers().substring(0, 128).replaceAll("..", "00$0")
                + sent.quantizers().substring(128);
        send(0, sent.payloads("01ff0604", "000100c0" + tables, 200, true));

        sent.assertShownBy(in.heard.pictures(), 1);
    }

    @ParameterizedTest
    @CsvSource({"40, 21", "41, 22"})
    void receive_restartHeaderInEachPacket_writesTheInterval(String type, String lumaSampling) {
        in.marked(0, "00000000" + type + "320604 0103ffff aabb", "00000002" + type + "320604 0103ffff cc");

        JpegFile heard = JpegFile.of(in.heard.pictures().get(0));
        assertThat(heard.segments().get("dd")).isEqualTo("ffdd00040103");
        assertThat(heard.segments().get("c0")).contains("0301" + lumaSampling);
        assertThat(heard.scan()).isEqualTo("aabbcc");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "00000000 01320604 aa,00000002 01320604 bb",
                "00000001 01320604 aa",
                "00000000 01320604",
                "00000000 0132",
                "00000000 41320604 00",
                "00000000 01ff0604 00000080 0707"
            })
    void receive_offsetGapOrShortPacket_dropsThePictureAndFlagsTheNext(String payloads) {
        in.marked(0, payloads.split(","));
        in.marked(1, "00000000 01320604 aa");

        assertThat(in.heard.units).extracting(Unit::timestamp, Unit::afterLoss).containsExactly(tuple(1L, true));
    }

    @Test
    void marker_missing_endsAPictureUnlessBothMarkerAndEndWereDue() {
        in.unmarked(0, "00000000 01320604 aa");
        in.marked(1, "00000000 01320604 aa");
        in.unmarked(2, "00000000 01320604 aaffd9");
        in.unmarked(3, "00000000 01320604 aa");
        in.marked(4, "00000001 01320604 bb");
        in.marked(5, "00000000 01320604 aa");

        assertThat(in.heard.units).extracting(Unit::timestamp).containsExactly(0L, 1L, 2L, 5L);
    }

    @ParameterizedTest
    @CsvSource({
        "40b4, , , 2560x1440",
        "e00e, , , 3840x2160",
        "00c0, , , 2048x1536",
        "f087, , , 1920x1080",
        "0000, 5120, 2880, 5120x2880",
        "8068, 5120, 2880, 5120x2880",
        "40b4, 512, 1440, 512x1440",
        "503c, 2560, 1440, 640x480"
    })
    void size_wrappedOrZero_comesFromTheDescriptionOrTheKnownSizes(String bytes, Long width, Long height, String size) {
        try (Receiving told = Receiving.jpegAnnouncedAs(width == null ? null : new PictureSize(width, height))) {
            told.marked(0, "00000000 0132" + bytes + "aa");

            assertThat(JpegFile.of(told.heard.pictures().get(0)).size()).isEqualTo(size);
        }
    }

    @Test
    void receive_unknownSizeOrTypeOrTooLarge_isRefusedByName() {
        assertThatThrownBy(() -> in.marked(0, "00000000 01320000 aa")).hasMessageContaining("does not give the size");
        assertThatThrownBy(() -> in.marked(1, "00000000 03320604 aa")).hasMessageContaining("neither 4:2:2 nor 4:2:0");
        try (Receiving told = Receiving.jpegAnnouncedAs(new PictureSize(70_000, 16))) {
            assertThatThrownBy(() -> told.marked(0, "00000000 01320000 aa")).hasMessageContaining("16384 pixels");
        }
    }

    @Property(tries = 40, seed = "1")
    void receive_anyPacketsLost_givesExactlyTheWholePictures(@ForAll long seed) {
        Random random = new Random(seed);
        List<List<String>> pictures = new ArrayList<>();
        try (Receiving lossless = new Receiving(Codec.MJPEG);
                Receiving lossy = new Receiving(Codec.MJPEG)) {
            for (int i = 0; i < 30; i++) {
                JpegFile sent = new JpegFile("", Map.of(), "%02x".formatted(i).repeat(1 + random.nextInt(16)));
                pictures.add(sent.payloads("01320604", "", 4, random.nextBoolean()));
                lossless.marked(i, pictures.get(i).toArray(String[]::new));
            }
            List<Integer> whole = Lossy.send(lossy, pictures, random).stream()
                    .filter(Lossy.Fate::whole)
                    .map(Lossy.Fate::picture)
                    .toList();

            Lossy.assertExactly(whole, lossy.heard.units, lossless.heard.units);
        }
    }
}
