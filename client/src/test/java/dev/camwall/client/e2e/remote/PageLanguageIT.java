package dev.camwall.client.e2e.remote;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Chromium;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import dev.camwall.client.ui.kit.Bundles;
import dev.camwall.client.ui.kit.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class PageLanguageIT {
    private static final ObjectMapper JSON = new ObjectMapper();

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void page_ofAGermanWall_isGermanAndTranslatesAsTheWallDoes() throws Exception {
        Camwall wall = Camwall.headless(
                rig, new WallFile().camera("Gate", "pattern:bars").with("language: de", "alarms: {chime: false}"));
        wall.json("POST", "/api/cameras/Gate/alarm", "{\"text\": \"Line crossed\"}");
        Words german = Words.of(Locale.GERMAN);
        Chromium page = new Chromium(rig, 390, 844);

        page.open("http://127.0.0.1:" + wall.port() + "/");

        page.sees(".alarms .main[aria-disabled=false]", german.get("viewer.alarm.acknowledge"));
        page.sees("button.name[aria-pressed=true]", "Alle Kameras");
        assertThat(page.evaluate("document.documentElement.lang").asText()).isEqualTo("de");
        assertThat(page.texts(".alarms .detail").get(0))
                .startsWith(german.translate("Line crossed"))
                .containsPattern("\\d\\d\\.\\d\\d\\.\\d\\d");
        assertThat(wall.json("GET", "/api/alarms", "").toString()).contains("Line crossed");
        assertThat(page.evaluate(
                                "import('./page/kit/text.js').then(({ actor }) => ['Anna (http)', 'camera'].map(actor).join())")
                        .asText())
                .isEqualTo("Anna (Webseite oder API),Kamera");
        assertBothTranslateEverySentenceAlike(page);
    }

    private static void assertBothTranslateEverySentenceAlike(Chromium page) throws Exception {
        Words pseudo = Words.of(Bundles.pseudoLocale());
        Map<String, String> english = Words.ENGLISH.messages("sentences");
        Map<String, String> words = new TreeMap<>(pseudo.messages("sentences"));
        words.putAll(pseudo.messages("kit"));
        List<String> samples = new ArrayList<>(List.of("", "Door: open (north) $1", "lacks 7 s", "lacks 2 d 5 h"));
        english.values()
                .forEach(sentence -> samples.add(sentence.replaceAll("\\{(count|number|more)}", "12")
                        .replace("{length}", "3 min 20 s")
                        .replaceAll("\\{(cause|why|text)}", "no answer")
                        .replaceAll("\\{\\w+}", "Motion")));

        JsonNode translated = page.evaluate("""
                import("./page/kit/sentences.js").then(({ translator }) => {
                  const [english, words, samples] = %s;
                  const t = (key, values) => (words[key] ?? words[key + ".other"]).replace(/\\{(\\w+)\\}/g, (_, name) => values[name]);
                  return samples.map(translator(english, t));
                })""".formatted(JSON.writeValueAsString(List.of(english, words, samples))));

        assertThat(translated.valueStream().map(JsonNode::asText))
                .containsExactlyElementsOf(
                        samples.stream().map(pseudo::translate).toList());
    }
}
