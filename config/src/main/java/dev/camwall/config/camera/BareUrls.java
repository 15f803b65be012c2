package dev.camwall.config.camera;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.url.PastedUrl;
import dev.camwall.config.url.UrlParser;
import dev.camwall.config.yaml.Expanded;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Mistakes;
import java.nio.file.Path;
import java.util.List;

/** Cameras that are given by their URLs alone, as on a command line. */
public final class BareUrls {
    private BareUrls() {}

    /** A mistake's line is the number of its URL, from 1. */
    public static List<CameraConfig> read(List<String> urls, Mistakes mistakes) {
        if (urls.isEmpty()) {
            throw new Mistake(Mistake.NO_LINE, "give at least one");
        }
        Roster roster = new Roster();
        CameraSettings none = CameraSettings.NONE;
        for (int number = 1; number <= urls.size(); number++) {
            roster.reserve(1, number);
            try {
                PastedUrl url = UrlParser.parse(Expanded.typed(urls.get(number - 1)), Path::of);
                roster.addUnnamed("", none.camera(url, none));
            } catch (IllegalArgumentException refused) {
                mistakes.add(new Mistake(number, String.valueOf(refused.getMessage())));
            }
        }
        return roster.cameras();
    }
}
