package dev.camwall.config.edit;

import dev.camwall.config.edit.splice.Splice;
import dev.camwall.config.edit.splice.TreeDiff;
import dev.camwall.config.edit.splice.YamlText;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Mistake;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Brings back an earlier text of the file, but not who could get in then: going back to last week's layouts must not
 * revive a dismissed guard, a leaked token or a wall without HTTPS.
 */
public final class Restoration {
    private static final List<List<String>> KEPT =
            List.of(List.of("users"), List.of("http"), List.of("history", "file"), List.of("evidence", "folder"));

    private Restoration() {}

    /**
     * Throws {@link EditRefused}. A broken file cannot tell its users, so then the earlier ones do come back, and the
     * change names them.
     *
     * @param running what the wall runs, which stands in for a broken file
     */
    public static WallEdit.Edited of(String id, String earlier, WallFile current, WallConfig running) {
        WallFile restored;
        try {
            YamlText yaml = YamlText.parse(earlier);
            restored = WallFile.checked(
                    current.broken().isPresent()
                            ? yaml
                            : yaml.apply(keeping(yaml, current.sound().yaml())),
                    current.reading());
        } catch (Mistake | ConfigException unfit) {
            throw KeyPath.ROOT.refusal("that version cannot be used: "
                    + String.valueOf(unfit.getMessage()).lines().findFirst().orElse(""));
        }
        WallConfig before = current.config().orElse(running);
        WallConfig after = restored.sound().config();
        List<Problem> problems = before.http().equals(after.http())
                ? SafetyRules.judgeAccessAndPlaces(before, after).toList()
                : List.of(new Problem(List.of("http"), "differs in that version, and is set only in the file"));
        if (!problems.isEmpty()) {
            throw new EditRefused(problems);
        }
        return new WallEdit.Edited(restored, ConfigDiff.ofRestoring(id, before, after));
    }

    private static List<Splice> keeping(YamlText earlier, YamlText now) {
        return KEPT.stream()
                .flatMap(path -> TreeDiff.between(path, valueAt(earlier, path), valueAt(now, path)).stream())
                .toList();
    }

    private static @Nullable Object valueAt(YamlText yaml, List<String> path) {
        Object value = yaml.tree();
        for (String key : path) {
            value = Values.map(value).get(key);
        }
        return value;
    }
}
