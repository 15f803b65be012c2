package dev.camwall.config.load;

import dev.camwall.config.camera.AddedCamera;
import dev.camwall.config.camera.BareUrls;
import dev.camwall.config.camera.Channels;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.picture.EffectCatalog;
import dev.camwall.config.picture.EffectReader;
import dev.camwall.config.yaml.Document;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.TextFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads and validates a wall's settings. It keeps nothing between calls, so any thread may use it. */
public final class ConfigLoader {

    private final Map<String, String> environment;
    private final EffectCatalog catalog;
    private final boolean needsCameras;

    /** It knows no built-in effect. */
    public ConfigLoader(Map<String, String> environment) {
        this(environment, EffectCatalog.EMPTY);
    }

    public ConfigLoader(Map<String, String> environment, EffectCatalog catalog) {
        this(environment, catalog, true);
    }

    private ConfigLoader(Map<String, String> environment, EffectCatalog catalog, boolean needsCameras) {
        this.environment = Map.copyOf(environment);
        this.catalog = catalog;
        this.needsCameras = needsCameras;
    }

    /** For a program that adds cameras of its own, so that the {@code cameras} key may be left out. */
    public static ConfigLoader forProgram(Map<String, String> environment, EffectCatalog catalog) {
        return new ConfigLoader(environment, catalog, false);
    }

    /** Whether nobody has begun the file: it is missing, or has only comments and blank lines. */
    public static boolean isUnwritten(Path file) {
        try {
            return Files.notExists(file)
                    || TextFile.read(file, Document.MAX_KIBIBYTES)
                            .lines()
                            .allMatch(line -> line.isBlank() || line.strip().startsWith("#"));
        } catch (Mistake unreadable) {
            return false;
        }
    }

    public WallConfig load(Path file) throws ConfigException {
        return load(file, shader -> {});
    }

    /** {@code onShader} hears of each shader that the file names, also of one that is missing. */
    public WallConfig load(Path file, Consumer<Path> onShader) throws ConfigException {
        return validated(
                mistakes -> new WallReader(new EffectReader(catalog, onShader), needsCameras, mistakes)
                        .read(new Document(file, environment, mistakes).root()),
                line -> line == Mistake.NO_LINE ? file.toString() : file + ":" + line);
    }

    /** A mistake reads {@code yaml:2: cause}. */
    public WallConfig fromText(String yaml) throws ConfigException {
        return validated(
                mistakes -> new WallReader(new EffectReader(catalog, shader -> {}), needsCameras, mistakes)
                        .read(Document.ofText(yaml, environment, mistakes).root()),
                line -> line == Mistake.NO_LINE ? "yaml" : "yaml:" + line);
    }

    /** As if the file held this text. A mistake names the file without its folder. */
    public WallConfig fromText(String yaml, Path file) throws ConfigException {
        return validated(
                mistakes -> {
                    String source = TextFile.tidy(yaml.getBytes(StandardCharsets.UTF_8), Document.MAX_KIBIBYTES);
                    return new WallReader(new EffectReader(catalog, shader -> {}), needsCameras, mistakes)
                            .read(new Document(file, source, environment, mistakes).root());
                },
                line -> file.getFileName() + (line == Mistake.NO_LINE ? "" : ":" + line));
    }

    /** The numbers that a camera's {@code channels} stands for. The value is as a file that loads has it. */
    public List<String> channels(String written) {
        String quoted = "'" + written.replace("'", "''") + "'";
        return Channels.read(
                Document.ofText(quoted, environment, new Mistakes()).root());
    }

    /**
     * One camera that a program adds. Its name and URL are taken as they are.
     *
     * @param url null for frames that the program pushes
     * @param settings its other keys, as YAML
     */
    public CameraConfig camera(String name, @Nullable String url, String settings) throws ConfigException {
        return validated(
                mistakes -> AddedCamera.read(
                        name,
                        url,
                        Document.ofText(settings, environment, mistakes).root(),
                        new EffectReader(catalog, shader -> {})),
                line -> line == Mistake.NO_LINE ? "camera" : "settings:" + line);
    }

    /** Variables are left alone, as the shell has had its turn. A mistake reads {@code URL 2: cause}. */
    public WallConfig fromUrls(List<String> urls) throws ConfigException {
        return validated(
                mistakes -> WallReader.withNothingBut(BareUrls.read(urls, mistakes)),
                n -> n == Mistake.NO_LINE ? "URLs" : "URL " + n);
    }

    private static <T> T validated(Function<Mistakes, T> reader, IntFunction<String> placeOfLine)
            throws ConfigException {
        Mistakes mistakes = new Mistakes();
        return mistakes.attempt(() -> reader.apply(mistakes))
                .filter(wall -> mistakes.isEmpty())
                .orElseThrow(() -> new ConfigException(mistakes.report(placeOfLine), mistakes.all()));
    }
}
