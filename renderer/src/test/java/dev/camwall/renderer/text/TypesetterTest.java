package dev.camwall.renderer.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.renderer.gl.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.util.freetype.FreeType;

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
        SystemFonts fonts = new SystemFonts(List.of(folder.toString()));
        PointerBuffer freeType = BufferUtils.createPointerBuffer(1);
        Font.check(FreeType.FT_Init_FreeType(freeType));

        List<Optional<Path>> found = IntStream.of(0x1D59F, 0x1D5A0, 0x1D5D3, 0x1D5D4, 0x1D607, 0x1D608)
                .mapToObj(codePoint -> fonts.with(codePoint, freeType.get(0)))
                .toList();

        FreeType.FT_Done_FreeType(freeType.get(0));
        assertThat(found).map(each -> each.orElse(null)).containsExactly(null, plain, plain, bold, bold, null);
    }

    @Test
    void set_scriptThatTheBundledFontLacks_takesAnInstalledFontAndJoinsItsLetters() {
        assertThat(ids(type.set("कखग", STYLE))).hasSize(3).doesNotHaveDuplicates();
        assertThat(ids(type.set("क्ष", STYLE))).as("one ligature").hasSize(1);
    }
}
