package dev.camwall.renderer.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.renderer.gl.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypesetterTest {
    private static final TextStyle STYLE = new TextStyle(false, 14);

    private final Typesetter type = new Typesetter();

    @AfterEach
    void close() {
        type.close();
    }

    private static List<Integer> ids(Line line) {
        return line.glyphs().stream().map(Line.Glyph::id).toList();
    }

    private int id(String letter) {
        return ids(type.set(letter, STYLE)).get(0);
    }

    @Test
    void set_hebrewWithANumber_ordersTheLettersFromTheRightAndTheDigitsFromTheLeft() {
        assertThat(ids(type.set("אב 12", STYLE))).containsExactly(id("1"), id("2"), id(" "), id("ב"), id("א"));
    }

    @Test
    void setWithin_aLongName_keepsItsStartAndItsNumber() {
        Line line = type.setWithin("North warehouse loading dock 17", STYLE, 120);
        assertThat(line.widthPixels()).isBetween(90, 120);
        assertThat(ids(line)).startsWith(id("N")).contains(id("…")).endsWith(id("1"), id("7"));
    }

    @Test
    void setWithin_noRoom_givesOnlyTheEllipsis() {
        assertThat(ids(type.setWithin("Door 😀", STYLE, -5))).containsExactly(id("…"));
    }

    /** As a Japanese font does with a Chinese one, each DejaVu has letters that the other lacks, close together. */
    @Test
    void installedFonts_neighboursThatNoOneFontHas_areEachFound(@TempDir Path folder) throws IOException {
        Path plain = Files.write(folder.resolve("a.ttf"), Resources.read(Font.class, "DejaVuSans.ttf"));
        Path bold = Files.write(folder.resolve("b.ttf"), Resources.read(Font.class, "DejaVuSans-Bold.ttf"));
        Files.writeString(folder.resolve("0.ttf"), "no font");
        SystemFonts fonts = new SystemFonts(List.of(folder.toString()), Runnable::run);

        List<Optional<Path>> found = IntStream.of(0x1D59F, 0x1D5A0, 0x1D5D3, 0x1D5D4, 0x1D607, 0x1D608)
                .mapToObj(fonts::with)
                .toList();

        assertThat(found).map(each -> each.orElse(null)).containsExactly(null, plain, plain, bold, bold, null);
    }

    @Test
    void set_whileTheInstalledFontsAreRead_givesABoxAtOnceAndSaysWhenToSetAgain() {
        List<Runnable> reading = new ArrayList<>();
        try (Typesetter early = new Typesetter(new SystemFonts(List.of("/usr/share/fonts"), reading::add))) {
            early.set("Door", STYLE);
            assertThat(reading).isEmpty();
            assertThat(ids(early.set("कख", STYLE))).containsExactly(0, 0);
            assertThat(early.hasNewFonts()).isFalse();

            assertThat(reading).hasSize(1);
            reading.get(0).run();

            assertThat(early.hasNewFonts()).isTrue();
            assertThat(ids(early.set("कख", STYLE))).hasSize(2).doesNotContain(0);
            assertThat(early.hasNewFonts()).isFalse();
        }
    }

    @Test
    void set_scriptThatTheBundledFontLacks_takesAnInstalledFontAndJoinsItsLetters() {
        assertThat(type.hasGlyphsFor("क")).isTrue();
        assertThat(ids(type.set("कखग", STYLE))).hasSize(3).doesNotHaveDuplicates();
        assertThat(ids(type.set("क्ष", STYLE))).as("one ligature").hasSize(1);
    }
}
