package dev.camwall.renderer.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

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

    @Test
    void set_scriptThatTheBundledFontLacks_takesAnInstalledFontAndJoinsItsLetters() {
        assertThat(ids(type.set("कखग", STYLE))).hasSize(3).doesNotHaveDuplicates();
        assertThat(ids(type.set("क्ष", STYLE))).as("one ligature").hasSize(1);
    }
}
