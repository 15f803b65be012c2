package dev.camwall.config.importing;

import dev.camwall.config.importing.product.Camplayer;
import dev.camwall.config.importing.product.Frigate;
import dev.camwall.config.importing.product.Go2rtc;
import dev.camwall.config.importing.product.M3u;
import dev.camwall.config.importing.product.MediaMtx;
import dev.camwall.config.importing.product.OpenSurv;
import dev.camwall.config.importing.product.Tree;
import dev.camwall.config.importing.site.Site;
import dev.camwall.config.importing.table.Csv;
import dev.camwall.config.model.HostPort;
import dev.camwall.config.yaml.Document;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Mistakes;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a file's format from its content, and hands it to that format's reader. */
final class Formats {
    /** A section that one of the products has, in YAML or JSON. Looking first lets a broken file be told as broken. */
    private static final Pattern YAML_SECTION = Pattern.compile(
            "(?m)^\\h*+(cameras|streams|paths|essentials)\\h*+:\\h*+($|[#{\\[&])|\"(cameras|streams|paths|essentials)\"\\s*+:");

    private static final int MAX_LINE_LENGTH = 4096;
    private static final String UNKNOWN = "not a camera list of Frigate, go2rtc, MediaMTX, OpenSurv, rpisurv or"
            + " camplayer, nor M3U, nor CSV with a column of URLs or addresses";

    private Formats() {}

    /** Returns the format's name. Throws {@link Mistake}; faults that allow reading on go to {@code mistakes}. */
    static String read(Path file, String text, @Nullable HostPort restream, Site site, Mistakes mistakes) {
        if (text.isBlank()) {
            throw new Mistake(Mistake.NO_LINE, "the file is empty");
        }
        if (YAML_SECTION.matcher(text).find()) {
            return readYaml(Tree.of(new Document(file, text, Map.of(), mistakes).root()), restream, site);
        }
        refuseLongLines(text);
        if (Camplayer.recognises(text)) {
            Camplayer.read(text, site);
            return withNoRestream("camplayer", restream);
        }
        if (M3u.recognises(text)) {
            M3u.read(text, file.toAbsolutePath().resolveSibling("").normalize(), site);
            return withNoRestream("M3U", restream);
        }
        if (Csv.read(text, site)) {
            return withNoRestream("CSV", restream);
        }
        throw new Mistake(Mistake.NO_LINE, UNKNOWN);
    }

    private static void refuseLongLines(String text) {
        long shortOnes =
                text.lines().takeWhile(line -> line.length() <= MAX_LINE_LENGTH).count();
        if (shortOnes < text.lines().count()) {
            throw new Mistake(
                    (int) shortOnes + 1, "this line is longer than the limit of " + MAX_LINE_LENGTH + " characters");
        }
    }

    private static String readYaml(Tree root, @Nullable HostPort restream, Site site) {
        if (root.get("cameras").isList()) {
            throw new Mistake(Mistake.NO_LINE, "'cameras' is a list, as in a wall.yaml, which needs no import");
        }
        if (root.has("cameras") || root.has("go2rtc")) {
            Frigate.read(root, restream, site);
            return "Frigate";
        }
        if (root.has("streams")) {
            Go2rtc.read(root, restream, site);
            return "go2rtc";
        }
        if (root.has("paths")) {
            MediaMtx.read(root, restream, site);
            return "MediaMTX";
        }
        if (root.has("essentials")) {
            OpenSurv.read(root, site);
            return withNoRestream("OpenSurv or rpisurv", restream);
        }
        throw new Mistake(Mistake.NO_LINE, UNKNOWN);
    }

    private static String withNoRestream(String format, @Nullable HostPort restream) {
        if (restream != null) {
            throw new Mistake(Mistake.NO_LINE, "--restream is for Frigate, go2rtc and MediaMTX, and this is " + format);
        }
        return format;
    }
}
