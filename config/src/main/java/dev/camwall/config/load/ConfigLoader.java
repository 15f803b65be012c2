package dev.camwall.config.load;

import dev.camwall.config.layout.LayoutReader;
import dev.camwall.config.layout.ScreenReader;
import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.Desk;
import dev.camwall.config.model.HttpConfig;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.site.MapReader;
import dev.camwall.config.yaml.Document;
import dev.camwall.config.yaml.Expanded;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads and validates a wall's settings. It keeps nothing between calls, so any thread may use it. */
public final class ConfigLoader {
    private static final int VERSION = 1;
    private static final HttpConfig NO_HTTP_SETTINGS = new HttpConfig(null, null, null);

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

    public WallConfig load(Path file) throws ConfigException {
        return load(file, shader -> {});
    }

    /** {@code onShader} hears of each shader that the file names, also of one that is missing. */
    public WallConfig load(Path file, Consumer<Path> onShader) throws ConfigException {
        return validated(
                mistakes -> readWall(
                        new Document(file, environment, mistakes).root(),
                        new EffectReader(catalog, onShader),
                        mistakes),
                line -> line == Mistake.NO_LINE ? file.toString() : file + ":" + line);
    }

    /** A mistake reads {@code yaml:2: cause}. */
    public WallConfig fromText(String yaml) throws ConfigException {
        return validated(
                mistakes -> readWall(
                        Document.ofText(yaml, environment, mistakes).root(),
                        new EffectReader(catalog, shader -> {}),
                        mistakes),
                line -> line == Mistake.NO_LINE ? "yaml" : "yaml:" + line);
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
        return validated(mistakes -> readUrls(urls, mistakes), n -> n == Mistake.NO_LINE ? "URLs" : "URL " + n);
    }

    private static <T> T validated(Function<Mistakes, T> reader, IntFunction<String> placeOfLine)
            throws ConfigException {
        Mistakes mistakes = new Mistakes();
        return mistakes.attempt(() -> reader.apply(mistakes))
                .filter(wall -> mistakes.isEmpty())
                .orElseThrow(() -> new ConfigException(mistakes.report(placeOfLine)));
    }

    private static WallConfig readUrls(List<String> urls, Mistakes mistakes) {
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
        List<CameraConfig> cameras = roster.cameras();
        return new WallConfig(
                NO_HTTP_SETTINGS,
                cameras,
                WallConfig.oneGridOf(cameras),
                List.of(new ScreenConfig(null, WallConfig.ALL_CAMERAS, null, false)),
                SiteMap.NONE,
                Desk.DEFAULT,
                AlarmConfig.DEFAULT,
                null);
    }

    private WallConfig readWall(Value root, EffectReader effects, Mistakes mistakes) {
        Section top = root.section("cameras:");
        // Thrown, not noted: the keys of a later version would bury this message.
        top.get("version").ifPresent(ConfigLoader::checkVersion);
        HttpConfig http = top.read("http", ConfigLoader::readHttp).orElse(NO_HTTP_SETTINGS);
        CameraSettings defaults =
                top.read("defaults", value -> readDefaults(value, effects)).orElse(CameraSettings.NONE);
        boolean listed = top.get("cameras").isPresent() || !needsCameras;
        List<CameraConfig> cameras = top.get("cameras")
                .map(new CameraReader(defaults, effects, mistakes)::read)
                .orElse(List.of());
        Desk desk = DeskReader.read(top);
        AlarmConfig alarms =
                top.read("alarms", value -> AlarmReader.read(value, desk)).orElse(AlarmConfig.DEFAULT);
        // A camera with a mistake has no name, and each tile of it would be one more mistake.
        boolean camerasSound = listed && mistakes.isEmpty();
        Optional<Value> layoutList = top.get("layouts");
        List.of("tour", "screens", "map", "mqtt").forEach(top::get);
        if (!top.refuseOtherKeys(key -> key.startsWith("x-")) && !listed) {
            throw new Mistake(root.line(), "the file needs a 'cameras' list");
        }
        if (!camerasSound) {
            return new WallConfig(http, cameras, List.of(), List.of(), SiteMap.NONE, desk, alarms, null);
        }
        MapReader floors = new MapReader(cameras, mistakes);
        SiteMap map = top.read("map", floors::read).orElse(SiteMap.NONE);
        LayoutReader reader = new LayoutReader(cameras, floors.floorNames(), mistakes);
        List<Layout> layouts = layoutList.map(reader::read).orElse(WallConfig.oneGridOf(cameras));
        Set<String> layoutNames = reader.names().isEmpty() ? Set.of(WallConfig.ALL_CAMERAS) : reader.names();
        return new WallConfig(
                http,
                cameras,
                layouts,
                new ScreenReader(layoutNames, mistakes).read(top),
                map,
                desk,
                alarms,
                top.read("mqtt", new MqttReader(Set.copyOf(names(cameras)), mistakes)::read)
                        .orElse(null));
    }

    private static List<String> names(List<CameraConfig> cameras) {
        return cameras.stream().map(CameraConfig::name).toList();
    }

    private static void checkVersion(Value value) {
        String version = value.text().strip();
        if (!version.matches("[1-9]\\d{0,3}")) {
            throw value.mistake("expected " + VERSION);
        }
        if (Integer.parseInt(version) > VERSION) {
            throw value.mistake("this file is version " + version + ", and this camwall reads version " + VERSION
                    + "; upgrade camwall");
        }
    }

    private static HttpConfig readHttp(Value value) {
        Section http = value.section("listen: HOST:PORT");
        http.keepOneOf("token", "token_file");
        Optional<Secret> typed = http.read("token", token -> checkToken(token.exactText(), token));
        Optional<Secret> stored = http.read("token_file", file -> checkToken(LoginSettings.readPasswordFile(file).reveal(), file));
        HttpConfig config = new HttpConfig(
                http.read("listen", listen -> listen.parse(ListenAddress::parse))
                        .orElse(null),
                typed.or(() -> stored).orElse(null),
                http.read("tls", ConfigLoader::readTls).orElse(null));
        http.refuseOtherKeys();
        return config;
    }

    private static HttpConfig.Tls readTls(Value value) {
        Section keys = value.section("certificate: PATH, key: PATH");
        Optional<Value> certificate = keys.get("certificate");
        Optional<Value> key = keys.get("key");
        keys.refuseOtherKeys();
        if (certificate.isEmpty() || key.isEmpty()) {
            throw value.mistake("needs a 'certificate' and a 'key'");
        }
        return new HttpConfig.Tls(readExistingFile(certificate.get()), readExistingFile(key.get()));
    }

    static Path readExistingFile(Value value) {
        if (!Files.isRegularFile(value.path()) || !Files.isReadable(value.path())) {
            throw value.mistake("expected the path of a PEM file that can be read");
        }
        return value.path();
    }

    private static Secret checkToken(String token, Value value) {
        if (token.isBlank()) {
            throw value.mistake("is empty; give a token or remove the key");
        }
        if (!token.equals(token.strip())) {
            throw value.mistake("starts or ends with a blank, which an HTTP header cannot carry");
        }
        return new Secret(token);
    }

    private static CameraSettings readDefaults(Value value, EffectReader effects) {
        Section section = value.section("username: NAME");
        CameraSettings defaults = CameraSettings.read(section, effects);
        section.refuseOtherKeys();
        return defaults;
    }
}
