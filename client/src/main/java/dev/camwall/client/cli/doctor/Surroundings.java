package dev.camwall.client.cli.doctor;

import dev.camwall.client.app.store.HistoryPaths;
import dev.camwall.client.cli.doctor.Diagnosis.Check;
import dev.camwall.client.cli.doctor.Diagnosis.Status;
import dev.camwall.client.cli.doctor.Diagnosis.Subject;
import dev.camwall.client.replay.evidence.FolderCheck;
import dev.camwall.client.wall.sound.Sound;
import dev.camwall.config.model.OperatorConfig;
import dev.camwall.decoder.frame.Libyuv;
import dev.camwall.renderer.text.Typesetter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Checks libyuv, sound, fonts and the folders that a wall uses unless its file names others. It leaves nothing behind. */
final class Surroundings {
    private static final Map<String, String> SAMPLES = new TreeMap<>(Map.of(
            "Latin", "Tür",
            "Cyrillic", "Вход",
            "Greek", "Πύλη",
            "Arabic", "باب",
            "Hebrew", "שער",
            "Chinese", "东门",
            "Japanese", "入り口",
            "Korean", "정문",
            "Thai", "ประตู",
            "Devanagari", "द्वार"));

    private Surroundings() {}

    static List<Check> check() {
        Path history = Objects.requireNonNull(
                HistoryPaths.usual(Path.of("wall.yaml"), "").database().getParent());
        List<Check> checks = new ArrayList<>();
        if (System.getProperty("os.name").equals("Linux")) {
            checks.add(libyuv());
        }
        checks.add(sound());
        checks.add(fonts());
        checks.add(folder("history", history, "history.file"));
        checks.add(folder("evidence", OperatorConfig.DEFAULT.evidenceFolder(), "evidence.folder"));
        return checks;
    }

    private static Check libyuv() {
        return Libyuv.works()
                ? new Check(Subject.DECODING, "libyuv", Status.WORKS, "it shrinks a test picture correctly", "", null)
                : new Check(
                        Subject.DECODING,
                        "libyuv",
                        Status.MISSING,
                        "shrinking pictures takes more CPU, so fewer streams fit",
                        "Install libyuv." + Verdicts.onDebian("it is libyuv0"),
                        null);
    }

    private static Check sound() {
        return Sound.hasDevice()
                ? new Check(Subject.SOUND, "speaker", Status.WORKS, "the default device opens", "", null)
                : new Check(
                        Subject.SOUND,
                        "speaker",
                        Status.MISSING,
                        "no device opens, so alarms make no sound",
                        "Plug in a speaker."
                                + Verdicts.onDebian(
                                        "install libasound2 or libpulse0, and add this user to the group audio"),
                        null);
    }

    private static Check fonts() {
        try (Typesetter typesetter = new Typesetter()) {
            List<String> lacking = SAMPLES.entrySet().stream()
                    .filter(sample -> !typesetter.hasGlyphsFor(sample.getValue()))
                    .map(Map.Entry::getKey)
                    .toList();
            return lacking.isEmpty()
                    ? new Check(Subject.FONTS, "scripts", Status.WORKS, String.join(", ", SAMPLES.keySet()), "", null)
                    : new Check(
                            Subject.FONTS,
                            "scripts",
                            Status.MISSING,
                            "no font for " + String.join(", ", lacking),
                            "If cameras are named in these, install the Noto fonts."
                                    + Verdicts.onDebian("they are fonts-noto-core and fonts-noto-cjk"),
                            null);
        }
    }

    private static Check folder(String name, Path folder, String key) {
        String shown = Anonymous.of(folder.toString());
        String advice = "Mend that, or set " + key + " in wall.yaml.";
        return switch (FolderCheck.conditionOf(folder, 1)) {
            case WELL -> new Check(Subject.FOLDERS, name, Status.WORKS, shown, "", null);
            case UNWRITABLE ->
                new Check(Subject.FOLDERS, name, Status.FAILS, shown + " cannot be written", advice, null);
            case NEARLY_FULL ->
                new Check(Subject.FOLDERS, name, Status.FAILS, shown + " is on a nearly full disk", advice, null);
        };
    }
}
