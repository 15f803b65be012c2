package dev.camwall.client.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.api.access.Sessions;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.client.camera.ptz.PtzRefusal;
import dev.camwall.media.base.Named;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.renderer.effect.Effects;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** In the pseudo-locale, whatever is still in Latin letters has not been translated. */
class SentencesTest {
    private static final Pattern LITERAL = Pattern.compile("\"((?:[^\"\\\\\\n]|\\\\.)*+)\"");
    private static final Pattern REFUSAL = Pattern.compile(
            "(?:Refusal\\.(?:impossible|unavailable|malformed)\\(|new Refusal\\(\\s*Refusal\\.Kind\\.\\w+,)\\s*\"([^\"]+)\"\\)");
    private static Words words;

    @BeforeAll
    static void disguise() throws Exception {
        words = Words.of(Bundles.pseudoLocale());
    }

    private static String latinIn(String english) {
        return words.translate(english).replaceAll("[^A-Za-z0-9]+", " ").strip();
    }

    @Test
    void translate_sentenceWithinASentence_translatesBothAndKeepsNames() {
        assertThat(latinIn("An alarm's clip of Motion was not saved: replay is switched off"))
                .isEqualTo("Motion");
        assertThat(latinIn("Camera down: no answer")).isEmpty();
        assertThat(latinIn("refused: 403 $1 {why}")).isEqualTo("403 1 why");
        assertThat(latinIn("Blur, Sharpen, mine")).isEqualTo("mine");
        assertThat(latinIn("Events of Gate and 2 more are not arriving")).isEqualTo("Gate 2");
    }

    @Test
    void translate_lengthsAndCounts_areWrittenAnew() {
        assertThat(words.translate("Snoozed for 3 min 20 s"))
                .isEqualTo(words.get("sentences.row.snoozed", "length", words.get("kit.minutes", "m", 3, "s", 20)));
        assertThat(latinIn("For 2 d 5 h the wall was off")).isEqualTo("2 5");
        assertThat(Stream.of("the network thread", "decoding", "drawing"))
                .allMatch(duty -> latinIn("For 3 s the wall was stuck: " + duty + " had stopped")
                        .equals("3"));
        assertThat(latinIn("lacks 7 s")).isEqualTo("7");
        assertThat(words.translate("The history has lost 1 row that could not be saved in time"))
                .isEqualTo(words.get("sentences.trouble.history_lost.one", "count", 1));
    }

    @Test
    void translate_signInsAndWhatAClipLacks_leavesNoEnglish() {
        assertThat(Sessions.Way.values())
                .allSatisfy(way -> assertThat(latinIn("Signed in with a " + Named.idOf(way) + " from ::1"))
                        .isEqualTo("1"));
        assertThat(latinIn("Signed out from ::1")).isEqualTo("1");
        assertThat(
                        latinIn(
                                "starts 1 s before the alarm; lacks 2 s in between; ends 3 s after the alarm, cut short as the wall was closed"))
                .isEqualTo("1 2 3");
    }

    @Test
    void translate_somebodysOwnText_isKept() {
        assertThat(List.of("", "Door forced: Motion", "Gate, Motion", "Motion: ".repeat(100)))
                .allSatisfy(text -> assertThat(words.translate(text)).isEqualTo(text));
    }

    @Test
    void causesAndEffects_all_areKnown() {
        assertThat(Stream.of(
                                Arrays.stream(StreamFault.Cause.values()).map(StreamFault.Cause::words),
                                Arrays.stream(Step.values()).map(Step::words),
                                Arrays.stream(PtzRefusal.values()).map(PtzRefusal::words),
                                Effects.ALL.stream().map(effect -> effect.title()))
                        .flatMap(Function.identity())
                        .filter(english -> words.translate(english).equals(english)))
                .isEmpty();
    }

    @Test
    void refusals_thatTheWallCanShow_areKnown() {
        List<String> refusals = Stream.of("wall", "ui", "view", "alarm", "replay", "journal")
                .flatMap(name -> Bundles.filesIn(Path.of("src/main/java/dev/camwall/client", name)).stream())
                .flatMap(file -> REFUSAL.matcher(Bundles.read(file)).results())
                .map(found -> found.group(1))
                .toList();

        assertThat(refusals).hasSizeGreaterThan(30);
        assertThat(refusals.stream().filter(english -> words.translate(english).equals(english)))
                .as("missing from sentences.properties")
                .isEmpty();
    }

    /** One that has been reworded in the source would turn English again, with nobody told. */
    @Test
    void sentences_all_canBeJoinedFromTheSourcesLiterals() {
        Set<String> literals = Stream.concat(
                        Stream.of("client", "config/edit", "media/stream", "renderer/scene", "renderer/effect")
                                .flatMap(part -> Bundles.filesIn(
                                        Path.of("..", part.split("/")[0], "src/main/java/dev/camwall", part))
                                        .stream()),
                        Stream.of(Path.of("../docs/wall.schema.json")))
                .flatMap(file -> LITERAL.matcher(Bundles.read(file)).results())
                .map(found -> lettersOf(found.group(1)))
                .collect(Collectors.toCollection(HashSet::new));
        Arrays.stream(Tampering.values()).forEach(kind -> literals.add(lettersOf(kind.name())));

        assertThat(Words.ENGLISH.messages("sentences").entrySet().stream()
                        .filter(sentence -> !Words.PLACEHOLDER
                                .splitAsStream(sentence.getValue())
                                .allMatch(part -> canJoin(lettersOf(part), literals))))
                .as("no longer in the source")
                .isEmpty();
    }

    private static String lettersOf(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z]+", " ").strip();
    }

    private static boolean canJoin(String text, Set<String> literals) {
        for (int space = text.indexOf(' '); space > 0; space = text.indexOf(' ', space + 1)) {
            if (literals.contains(text.substring(0, space)) && canJoin(text.substring(space + 1), literals)) {
                return true;
            }
        }
        return literals.contains(text);
    }
}
