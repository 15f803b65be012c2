package dev.camwall.config.importing.site;

import dev.camwall.config.draft.CameraDraft;
import dev.camwall.config.draft.Keys;
import dev.camwall.config.draft.Text;
import dev.camwall.config.draft.UniqueNames;
import dev.camwall.config.draft.WallDraft;
import dev.camwall.config.importing.source.Shape;
import dev.camwall.config.importing.source.Source;
import dev.camwall.config.importing.source.Unusable;
import dev.camwall.config.model.HostPort;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Mistake;
import dev.camwall.config.yaml.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The wall that a reader fills. Passing one of the loader's limits throws {@link Mistake}. */
public final class Site {

    private static final int MAX_BUFFER_MS = 5000;

    private final Notes notes = new Notes();
    private final Views views = new Views(notes);
    private final UniqueNames names = new UniqueNames();
    private final List<CameraDraft> cameras = new ArrayList<>();
    private final Map<String, String> groups = new HashMap<>();
    private final Map<Text, Keys> archives = new HashMap<>();
    private Keys defaults = Keys.NONE;

    public Notes notes() {
        return notes;
    }

    public Views views() {
        return views;
    }

    public void setDefault(String key, String value) {
        defaults = defaults.with(key, value);
    }

    /** The stream, or empty after noting why {@code what} is left out. */
    public Optional<Source> attempt(int line, String what, Supplier<Source> reader) {
        try {
            return Optional.of(reader.get());
        } catch (Unusable unusable) {
            notes.leftOut(line, what, unusable.reason());
            return Optional.empty();
        }
    }

    public Optional<Source> attempt(Place camera, Supplier<Source> reader) {
        return attempt(camera.line(), camera.label("a camera"), reader);
    }

    public String add(Place place, Source main, @Nullable Source sub) {
        return add(place, main, sub, Keys.NONE, "");
    }

    /** Returns the camera's name in the wall. */
    public String add(Place place, Source main, @Nullable Source sub, Keys more, String comment) {
        if (cameras.size() == WallConfig.MAX_CAMERAS) {
            throw tooManyCameras(place);
        }
        String name = names.claim(place.name(), defaultName(main));
        Place named = new Place(place.line(), name);
        if (!Names.tidy(place.name()).isEmpty() && !name.equals(Names.tidy(place.name()))) {
            notes.about(named, "renamed, as its name was taken, too long, or held {n} or a control character");
        }
        Pair pair = new Pair(main, sub == null || sub.url().equals(main.url()) ? null : sub);
        Optional<String> conflict = pair.conflict();
        conflict.ifPresent(why -> notes.leftOut(place.line(), "the sub stream of " + named.label("a camera"), why));
        cameras.add((conflict.isPresent() ? new Pair(main, null) : pair).draft(name, more, comment));
        warn(named, main);
        return name;
    }

    static Mistake tooManyCameras(Place place) {
        return new Mistake(place.line(), "more than the limit of " + WallConfig.MAX_CAMERAS + " cameras");
    }

    /** Takes a path from {@link Groups#path}. A camera keeps the first that it is given. */
    public void setGroup(String camera, String path) {
        if (!path.isEmpty()) {
            groups.putIfAbsent(camera, path);
        }
    }

    /** The camera that has this stream as its main, or else as its sub stream, gets the keys as its {@code archive}. */
    public void setArchive(Source stream, Keys archive) {
        archives.putIfAbsent(stream.url(), archive);
    }

    /** The nearest value that {@code buffer} takes, or empty for none. */
    public Optional<String> buffer(int line, double milliseconds) {
        if (milliseconds < 0 || milliseconds > MAX_BUFFER_MS) {
            notes.add(
                    line,
                    milliseconds < 0
                            ? "a negative buffer is taken as none"
                            : "the buffer is capped at " + MAX_BUFFER_MS + " ms");
        }
        long bounded = Math.round(Math.min(milliseconds, MAX_BUFFER_MS));
        return bounded > 0 ? Optional.of(bounded + "ms") : Optional.empty();
    }

    public Source buffered(int line, Source source, double milliseconds) {
        return buffer(line, milliseconds)
                .map(time -> source.with("buffer", time))
                .orElse(source);
    }

    private void warn(Place camera, Source main) {
        if (main.isLoopback() || main.scheme().equals("file")) {
            notes.about(camera, "its address is local, so it plays only on the machine that the file was written for");
        }
        if (main.scheme().matches("rtsp[sx]") && main.keys().get("fingerprint").isEmpty()) {
            notes.about(camera, "a self-signed certificate needs a 'fingerprint', which 'camwall probe' prints");
        }
    }

    private static String defaultName(Source main) {
        String fileName = main.scheme().equals("file") ? main.path().replaceFirst(".*[/\\\\]", "") : "";
        return main.address()
                .map(HostPort::host)
                .orElse(
                        UniqueNames.valid(fileName).isEmpty() || fileName.contains(Shape.VARIABLE)
                                ? "Camera"
                                : fileName);
    }

    public List<String> cameraNames() {
        return cameras.stream().map(CameraDraft::name).toList();
    }

    public WallDraft draft(String heading) {
        return views.around(
                        heading,
                        defaults,
                        MakerArchives.addedTo(cameras.stream()
                                .map(this::grouped)
                                .map(this::recorded)
                                .toList()))
                .sharingLogin();
    }

    private CameraDraft recorded(CameraDraft camera) {
        Keys archive = archives.getOrDefault(camera.url(), archives.get(camera.subUrl()));
        return archive == null ? camera : camera.withKeys(camera.keys().with("archive", archive));
    }

    private CameraDraft grouped(CameraDraft camera) {
        String group = groups.get(camera.name());
        return group == null
                ? camera
                : camera.withKeys(Keys.NONE.with("group", group).plus(camera.keys()));
    }
}
