package dev.camwall.config.site;

import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.yaml.Known;
import dev.camwall.config.yaml.Mistakes;
import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import dev.camwall.media.presentation.GroundFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads {@code map}. It opens no floor's file: one that is missing or broken is for its tile to report. */
public final class MapReader {
    private static final int MAX_FLOORS = 32;
    private static final double USUAL_WIDTH = 50;
    private static final String MODEL = "(?is).*\\.(gltf|glb|obj|ply)";

    private final Map<String, CameraConfig> cameras = new LinkedHashMap<>();
    private final Mistakes mistakes;
    private final Names floorNames = new Names();
    private final Map<String, Integer> placedOnLine = new HashMap<>();

    public MapReader(List<CameraConfig> all, Mistakes mistakes) {
        all.forEach(camera -> cameras.put(camera.name(), camera));
        this.mistakes = mistakes;
    }

    public SiteMap read(Value value) {
        Section keys = value.section("floors:");
        Optional<Value> list = keys.get("floors");
        if (!keys.refuseOtherKeys()) {
            keys.require(value, "floors");
        }
        List<Value> entries = list.map(Value::items).orElse(List.of());
        if (list.isPresent() && (entries.isEmpty() || entries.size() > MAX_FLOORS)) {
            throw list.get().mistake("expected from 1 to " + MAX_FLOORS + " floors");
        }
        return new SiteMap(entries.stream()
                .flatMap(entry -> mistakes.attempt(() -> readFloor(entry)).flatMap(read -> read).stream())
                .toList());
    }

    /** Those of floors with mistakes too, so that one mistake is reported once. */
    public Set<String> floorNames() {
        return floorNames.all();
    }

    private Optional<SiteMap.Floor> readFloor(Value entry) {
        Section keys = entry.section("name: Ground");
        Optional<String> name = keys.read("name", value -> floorNames.claim(Names.tidy(value.text()), value));
        Optional<GroundFile> drawing = readDrawing(keys);
        List<SiteMap.Post> posts = keys.read("cameras", Value::items).orElse(List.of()).stream()
                .flatMap(post -> mistakes.attempt(() -> readPost(post)).flatMap(read -> read).stream())
                .toList();
        if (!keys.refuseOtherKeys()) {
            keys.require(entry, "name", "file");
        }
        return name.flatMap(known -> drawing.map(found -> new SiteMap.Floor(known, found, posts)));
    }

    private Optional<GroundFile> readDrawing(Section keys) {
        Optional<Path> file = keys.read("file", value -> {
            if (value.text().matches("(?is)https?://.*")) {
                throw value.mistake("expected a file on this computer, not a URL");
            }
            if (!SiteMap.isPlan(value.path()) && !value.path().toString().matches(MODEL)) {
                throw value.mistake(
                        "expected a .png, .jpg, .gltf, .glb, .obj or .ply file; export a PDF or CAD plan as a PNG");
            }
            return value.path();
        });
        double width = keys.read("width", value -> Scalars.number(value, 1, SiteMap.REACH))
                .orElse(USUAL_WIDTH);
        double scale =
                keys.read("scale", value -> Scalars.number(value, 0.0001, 1000)).orElse(1.0);
        GroundFile.Up up = keys.read("up", value -> Scalars.oneOf(value, GroundFile.Up.values()))
                .orElse(GroundFile.Up.AUTO);
        file.ifPresent(path -> {
            boolean image = SiteMap.isPlan(path);
            String cause = image
                    ? "is for a 3D model; a floor plan has 'width'"
                    : "is for a floor plan; a 3D model has 'scale'";
            (image ? Stream.of("scale", "up") : Stream.of("width"))
                    .flatMap(key -> keys.get(key).stream())
                    .forEach(unused -> mistakes.add(unused.mistake(cause)));
        });
        return file.map(path -> new GroundFile(path, scale, width, up));
    }

    private Optional<SiteMap.Post> readPost(Value entry) {
        Section keys = entry.section("camera: NAME, at: [12, 3]");
        Optional<CameraConfig> camera = keys.read("camera", this::claimCamera);
        Optional<List<Double>> at = keys.read("at", MapReader::readPlace);
        Optional<Double> heading = keys.read("heading", value -> Scalars.number(value, -360, 360));
        Optional<Double> tilt = keys.read("tilt", value -> Scalars.number(value, -90, 90));
        Optional<Double> fov = keys.read("fov", value -> Scalars.number(value, 1, 360));
        Optional<Double> range =
                keys.read("range", value -> Scalars.number(value, SiteMap.Post.SHORTEST_RANGE, SiteMap.REACH));
        if (!keys.refuseOtherKeys()) {
            keys.require(entry, "camera", "at");
        }
        return camera.flatMap(known -> at.map(place -> SiteMap.Post.of(
                        known,
                        place.get(0),
                        place.get(1),
                        place.size() > 2 ? place.get(2) : SiteMap.Post.USUAL_HEIGHT)))
                .map(usual -> new SiteMap.Post(
                        usual.camera(),
                        usual.x(),
                        usual.y(),
                        usual.z(),
                        heading.orElse(usual.heading()),
                        tilt.orElse(usual.tilt()),
                        fov.orElse(usual.fov()),
                        range.orElse(usual.range())));
    }

    private CameraConfig claimCamera(Value value) {
        String name = new Known("camera", cameras.keySet()).resolve(value);
        Integer first = placedOnLine.putIfAbsent(name, value.line());
        if (first != null) {
            throw value.mistake("this camera is on the map already, on line " + first);
        }
        return Objects.requireNonNull(cameras.get(name));
    }

    private static List<Double> readPlace(Value value) {
        if (!value.isList() || value.items().size() < 2 || value.items().size() > 3) {
            throw value.mistake("expected [x, y] or [x, y, height] in metres, such as [12.5, 3, 2.5]");
        }
        if (mayHoldDecimalComma(value.items())) {
            throw value.mistake("a comma separates numbers; write decimals with a point, as in [12.5, 3],"
                    + " or put a blank after every comma");
        }
        return value.items().stream()
                .map(each -> Scalars.number(each, -SiteMap.REACH, SiteMap.REACH))
                .toList();
    }

    /** {@code [12,5, 3]} is three numbers to YAML, and two to much of the world. */
    private static boolean mayHoldDecimalComma(List<Value> numbers) {
        return numbers.size() == 3
                && numbers.get(1).touchesCommaBefore() != numbers.get(2).touchesCommaBefore()
                && numbers.stream().allMatch(each -> each.word().matches("-?\\d+"));
    }
}
