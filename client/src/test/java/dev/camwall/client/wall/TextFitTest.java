package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Command;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.kit.Bundles;
import dev.camwall.client.ui.kit.RowWords;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.config.model.Language;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Scene;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.ResourceAccessMode;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.api.parallel.Resources;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Walks through all the controls on the smallest screen, in each language. */
@Tag("slow")
class TextFitTest {
    private static final Size SMALLEST = new Size(1280, 720);
    /** No name has a Latin letter, so that the pseudo-locale shows what has come from no bundle. */
    private static final String WALL = """
            cameras:
              - {name: Αυλή, url: "onvif://yard.example", group: Έξω}
              - {name: Πύλη, url: "rtsp://gate.example/", group: Έξω}
              - {name: Δώμα, url: "rtsp://roof.example/"}
              - {name: Αίθουσα, url: "rtsp://hall.example/", fisheye: {mount: ceiling}}
            layouts:
              - {name: Μέρα, grid: 2x2, tiles: [Αυλή, {role: map}, Δώμα, Αίθουσα]}
              - {name: Νύχτα, grid: 1x1, tiles: [Αυλή]}
            tour: {every: 1h}
            clock: true
            replay: {length: 5s}
            map: {floors: [{name: Ισόγειο, file: a.png, cameras: [{camera: Πύλη, at: [1, 1]}]}, {name: Πάνω, file: b.png}]}
            evidence: {folder: '%s'}
            """;
    /** Names of days and months come from the JDK, Tab is a key, and the fake cameras name their codec and presets. */
    private static final Pattern UNTRANSLATED = Pattern.compile(
            "Mon|Tue|Wed|Thu|Fri|Sat|Sun|(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*|software|mjpeg|Tab|Dock|Gate");

    private static final Pattern LATIN_WORD = Pattern.compile("[A-Za-z]{2,}");

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    @TempDir
    Path folder;

    private final Set<String> seen = new TreeSet<>();
    private final Set<String> faults = new TreeSet<>();
    private Words spoken = Words.ENGLISH;

    static Stream<Language> languages() {
        return Stream.concat(Stream.of(Language.EN), Bundles.translated().stream());
    }

    @ParameterizedTest
    @MethodSource("languages")
    @Execution(ExecutionMode.CONCURRENT)
    @ResourceLock(value = Resources.LOCALE, mode = ResourceAccessMode.READ)
    void controls_onTheSmallestScreen_cutAndOverlapNoText(Language language) {
        rig.open(WALL.formatted(folder));
        rig.reload(WALL.formatted(folder) + "language: " + language.id());
        Words words = Words.of(language.locale());
        // The installed fonts are read on another thread. The clock waits, so that every run starts at the same time.
        Patience.eventually(() -> {
            rig.wall.loop.shared.chooseWords();
            assertThat(rig.wall.troubles()).noneMatch(line -> line.startsWith("No font"));
            assertThat(rig.wall.loop.shared.words.locale().getLanguage()).isEqualTo(language.id());
        });

        walk(words, this::checkFit);

        assertThat(faults).isEmpty();
    }

    @Test
    @ResourceLock(Resources.LOCALE)
    void controls_inThePseudoLocale_drawNoWordOfTheSource() throws Exception {
        Locale pseudo = Bundles.pseudoLocale();
        Locale system = Locale.getDefault();
        Locale.setDefault(pseudo);
        try {
            rig.open(WALL.formatted(folder));
        } finally {
            Locale.setDefault(system);
        }

        walk(
                Words.of(pseudo),
                scene -> scene.tiles()
                        .forEach(tile -> seen.addAll(List.of(
                                tile.caption().headline(),
                                tile.caption().detail(),
                                tile.caption().effects(),
                                scene.alert()))));

        assertThat(seen.stream()
                        .filter(text -> !isFileName(text))
                        .filter(text -> LATIN_WORD
                                .matcher(text)
                                .results()
                                .anyMatch(word ->
                                        !UNTRANSLATED.matcher(word.group()).matches())))
                .isEmpty();
    }

    private void walk(Words words, Consumer<Scene> check) {
        spoken = words;
        rig.holdDecoder();
        rig.screen().size = SMALLEST;
        rig.cameras.set("Δώμα", FakeCameras.Condition.DOWN);
        rig.on(Input.Notice.RESHAPED);
        rig.pass(3000);
        new ControlsWalk(rig, check.andThen(scene -> DrawnText.in(scene).forEach(text -> seen.add(text.words()))))
                .run(() -> {
                    if (rig.snapshot().alarms().open().size() < 2) {
                        rig.send(new Command.Raise("Πύλη", "Line crossed", 50, null, null, null));
                        rig.send(new Command.Raise("Αυλή", "Motion", 0, null, null, null));
                        rig.pass(1000);
                    }
                });
        assertThat(Stream.of(
                                "panel.cameras",
                                "alarms.filter.anyone",
                                "views.menu.angle",
                                "views.menu.fisheye",
                                "desk.help.tampering",
                                "wall.sign_in.name",
                                "timeline.go_to.prompt",
                                "timeline.export.hint",
                                "timeline.band.outages")
                        .filter(key -> !seen.contains(words.get(key))))
                .as("not reached by the walk")
                .isEmpty();
    }

    private void checkFit(Scene scene) {
        List<DrawnText> texts = DrawnText.in(scene);
        for (int i = 0; i < texts.size(); i++) {
            DrawnText text = texts.get(i);
            String words = text.words();
            boolean cut = text.isCut() || !text.ink().keptIn(Rect.of(SMALLEST)).equals(text.ink());
            if (cut && !isFileName(words) && !isRowOfHistory(text)) {
                faults.add("cut to " + text.ink().width() + " px: " + withoutDigits(words));
            }
            texts.subList(i + 1, texts.size()).stream()
                    .filter(text::collidesWith)
                    .forEach(other ->
                            faults.add("overlap: " + withoutDigits(words) + " | " + withoutDigits(other.words())));
        }
    }

    private static String withoutDigits(String words) {
        return words.replaceAll("\\d", "0");
    }

    /** Such a text may be of any length too. A list gives it one line. */
    private boolean isRowOfHistory(DrawnText text) {
        return text.ink().width() < SMALLEST.width() / 2
                && rig.rows().stream()
                        .filter(row ->
                                row.kind() != Event.Kind.ALARM && !row.text().isEmpty())
                        .anyMatch(row -> {
                            RowWords words = new RowWords(spoken, row.start().atZone(ZoneOffset.UTC));
                            return text.words().contains(spoken.translate(row.text()))
                                    || (!row.note().isEmpty() && text.words().endsWith(words.note(row)));
                        });
    }

    /** A path may be of any length, and is cut in its middle. */
    private boolean isFileName(String text) {
        // The cut may take all that marks the path, so the notice of saved files is known by its first words.
        String saved = spoken.get("alarms.saved", "count", 2).split("\\{")[0].replaceAll("\\d+", "0");
        assertThat(saved).as("the words before the folder").isNotBlank();
        return text.replaceAll("\\d+", "0").startsWith(saved)
                || text.contains("junit")
                || text.matches(".*\\.(png|mp.)\\b.*");
    }
}
