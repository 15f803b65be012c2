package dev.camwall.config.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.Setting;
import dev.camwall.config.draft.Text;
import dev.camwall.config.draft.UniqueNames;
import dev.camwall.config.draft.WallDraft;
import dev.camwall.config.draft.WallWriter;
import dev.camwall.config.importing.site.Notes;
import dev.camwall.config.importing.site.Site;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.model.HostPort;
import dev.camwall.config.yaml.Document;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads another product's camera list, and writes it as wall.yaml. */
public final class Importer {
    /** The wall has at least one camera. The notes say what was left out, and hold no secret. */
    public record Reading(String format, WallDraft wall, List<String> notes) {}

    private Importer() {}

    /** With a {@code restream}, streams come from the product on that host, and not from the cameras themselves. */
    public static Imported read(Path file, @Nullable HostPort restream) throws ConfigException {
        Reading reading = read(file, () -> TextFile.read(file, Document.MAX_KIBIBYTES), restream);
        WallDraft wall = reading.wall;
        List<String> notes = new ArrayList<>(reading.notes);
        String yaml = WallWriter.write(wall);
        if (yaml.getBytes(UTF_8).length > Document.MAX_KIBIBYTES * 1024) {
            throw new ConfigException(
                    file + ": its wall.yaml would pass the limit of " + Document.MAX_KIBIBYTES + " KiB");
        }
        notes.add("Imported " + count(wall.cameras().size(), "camera")
                + (wall.layouts().isEmpty()
                        ? ""
                        : " and " + count(wall.layouts().size(), "layout")) + " from " + reading.format + ".");
        List<String> variables = neededVariables(wall);
        if (!variables.isEmpty()) {
            notes.add("The wall needs " + String.join(", ", variables)
                    + " in its environment, with no percent-encoding in a login.");
        }
        return new Imported(yaml, notes);
    }

    /** Of a list that was uploaded. The name is only for messages, and no file is opened. */
    public static Reading read(String name, byte[] list) throws ConfigException {
        // Only these letters make a path in every locale and on every system.
        Path label = Path.of(name.replaceAll("[^\\w.-]", "_"));
        return read(label, () -> TextFile.tidy(list, Document.MAX_KIBIBYTES), null);
    }

    private static Reading read(Path file, Supplier<String> text, @Nullable HostPort restream) throws ConfigException {
        if (file.toString().matches("(?is).*\\.(xlsx?|ods|numbers)")) {
            throw new ConfigException(file + ": a workbook cannot be read; save its sheet as CSV in UTF-8");
        }
        Mistakes mistakes = new Mistakes();
        Site site = new Site();
        String format = mistakes.attempt(
                        () -> Formats.read(file, UniqueNames.withoutColours(text.get()), restream, site, mistakes))
                .filter(read -> mistakes.isEmpty())
                .orElseThrow(() -> new ConfigException(mistakes.report(line -> Notes.placeOf(file.toString(), line))));
        WallDraft wall = site.draft("Imported from " + format + ".");
        List<String> notes = new ArrayList<>(site.notes().lines(file.toString()));
        if (wall.cameras().isEmpty()) {
            notes.add(file + ": read as " + format + ", it has no camera to import");
            throw new ConfigException(String.join("\n", notes));
        }
        return new Reading(format, wall, notes);
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static List<String> neededVariables(WallDraft wall) {
        Stream<Keys> cameras = wall.cameras().stream()
                .map(camera -> camera.keys().with("url", camera.url()).with("sub_url", camera.subUrl()));
        return Stream.concat(Stream.of(wall.defaults()), cameras)
                .flatMap(Importer::variablesIn)
                .filter(variable -> variable.fallback() == null)
                .map(Text.Variable::name)
                .distinct()
                .sorted()
                .toList();
    }

    private static Stream<Text.Variable> variablesIn(Setting setting) {
        return setting instanceof Text text
                ? text.variables().stream()
                : ((Keys) setting).entries().values().stream().flatMap(Importer::variablesIn);
    }
}
