package dev.camwall.config.importing.product;

import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.site.Notes;
import dev.camwall.config.importing.site.Place;
import dev.camwall.config.importing.site.Quality;
import dev.camwall.config.importing.site.Site;
import dev.camwall.config.importing.source.Dialect;
import dev.camwall.config.importing.source.Percent;
import dev.camwall.config.importing.source.Source;
import dev.camwall.config.importing.source.Unusable;
import dev.camwall.config.importing.source.Urls;
import dev.camwall.config.model.HostPort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the streams of Frigate's cameras, among their inputs and the go2rtc streams of their live view. */
final class FrigateStreams {
    private static final Pattern TRANSPORT = Pattern.compile("(?:preset-rtsp-|-rtsp_transport\\s+)(udp|http)\\b");
    private static final Pattern OLD_VARIABLE = Pattern.compile("\\$([A-Za-z_]\\w*)");

    /** In the order in which they are taken for the main stream. */
    enum Use {
        RECORD,
        LIVE,
        OTHER,
        DETECT,
        SUB
    }

    /** One stream of a camera. Its {@code quality} is that of its name in go2rtc, if it has one. */
    record Found(int line, Source source, Use use, Quality quality, boolean restreamed) {
        boolean isSubOf(Found main) {
            return (small() && use != main.use) || isSmallerThan(main);
        }

        private boolean isSmallerThan(Found other) {
            return quality.key().equals(other.quality.key()) && quality.rank() < other.quality.rank();
        }

        boolean small() {
            return use == Use.DETECT || use == Use.SUB;
        }
    }

    private final Tree root;
    private final Dialect dialect;
    private final Go2rtc go2rtc;
    private final @Nullable HostPort restream;
    private final Site site;
    private final Map<String, List<Tree>> streamsByStem;
    private final Set<String> used = new HashSet<>();
    private final Map<Source, String> streamsByAddress = new HashMap<>();

    FrigateStreams(Tree root, Dialect dialect, @Nullable HostPort restream, Site site) {
        this.root = root;
        this.dialect = dialect;
        this.restream = restream;
        this.site = site;
        // The restream keeps what go2rtc does to a stream, so nothing is lost then that needs a note.
        go2rtc = new Go2rtc(root.get("go2rtc"), dialect, restream == null ? site.notes() : new Notes());
        streamsByStem = go2rtc.streams().values().stream()
                .collect(Collectors.groupingBy(
                        stream -> Quality.ofName(stream.place().name()).key()));
        if (restream != null) {
            go2rtc.streams().keySet().forEach(this::index);
        }
    }

    private void index(String name) {
        try {
            streamsByAddress.putIfAbsent(go2rtc.source(name, null), name);
        } catch (Unusable noAddressOfItsOwn) {
            // A camera can still reach it by its name.
        }
    }

    /** The best for a main stream comes first. */
    List<Found> of(Tree camera) {
        List<Found> found = new ArrayList<>();
        Tree ffmpeg = camera.get("ffmpeg");
        // Older versions have one input with no roles, and the first has it in parts.
        if (camera.get("rtsp").isSection()) {
            attempt(camera, camera.get("rtsp"), () -> inParts(camera.get("rtsp")), found);
        }
        for (Tree input : ffmpeg.get("inputs").or(ffmpeg.get("input")).items()) {
            Set<String> roles =
                    input.option("roles").items().stream().map(Tree::text).collect(Collectors.toSet());
            if (roles.equals(Set.of("audio"))) {
                site.notes().leftOut(input.line(), "an input of " + label(camera), "it has only sound");
            } else {
                Use use = roles.contains("record") || roles.contains("clips")
                        ? Use.RECORD
                        : roles.contains("detect") ? Use.DETECT : Use.OTHER;
                attempt(camera, input, () -> input(camera, input, use), found);
            }
        }
        liveStreams(camera).forEach((title, entry) -> {
            String name = entry.isEmpty() || entry.isSection() ? title : entry.text();
            boolean small = !title.equals(name) && Quality.ofLabel(title).isSub();
            attempt(camera, entry, () -> stream(entry.line(), name, small ? Use.SUB : Use.LIVE), found);
        });
        addNamesakes(camera, found);
        List<Found> all = List.copyOf(found);
        found.sort(Comparator.comparing((Found each) -> all.stream().anyMatch(each::isSmallerThan))
                .thenComparing(Found::small)
                .thenComparing(each -> !each.restreamed)
                .thenComparing(Found::use));
        return found;
    }

    /** A camera that reads only {@code door_sub} also gets {@code door_main}, unless that is another camera. */
    private void addNamesakes(Tree camera, List<Found> found) {
        if (found.stream().map(each -> each.source.url()).distinct().count() != 1) {
            return;
        }
        Found only = found.get(0);
        streamsByStem.getOrDefault(only.quality.key(), List.of()).stream()
                .filter(stream -> !used.contains(stream.place().name())
                        && !root.get("cameras").has(stream.place().name()))
                .forEach(stream -> attempt(
                        camera,
                        stream,
                        () -> stream(stream.line(), stream.place().name(), Use.OTHER),
                        found));
    }

    private static Found inParts(Tree rtsp) {
        String port = rtsp.get("port").isEmpty() ? "" : ":" + rtsp.get("port").text();
        Source source = Urls.bare(Text.of("rtsp://" + rtsp.get("host").text() + port + "/"
                + rtsp.get("path").text().replaceFirst("^/", "")));
        String user = rtsp.get("user").text();
        String password = rtsp.get("password").text();
        Matcher variable = OLD_VARIABLE.matcher(password);
        if (!user.isEmpty()) {
            source = source.withLogin(
                    Text.of(user),
                    variable.matches() ? Text.variable(variable.group(1)) : Text.of(Percent.decode(password)));
        }
        return new Found(rtsp.line(), source, Use.OTHER, Quality.ofName(""), false);
    }

    private void attempt(Tree camera, Tree entry, Supplier<Found> reader, List<Found> found) {
        try {
            found.add(reader.get());
        } catch (Unusable unusable) {
            site.notes().leftOut(entry.line(), "a stream of " + label(camera), unusable.reason());
        }
    }

    /** By their titles. With none listed, Frigate shows the stream that is named like the camera. */
    private Map<String, Tree> liveStreams(Tree camera) {
        Tree live = camera.get("live");
        Map<String, Tree> streams = new LinkedHashMap<>(live.get("streams").entries());
        String own = camera.place().name();
        if (!live.get("stream_name").isEmpty()) {
            streams.put("", live.get("stream_name"));
        } else if (streams.isEmpty() && go2rtc.streams().containsKey(own)) {
            streams.put(own, camera);
        }
        return streams;
    }

    private Found input(Tree camera, Tree input, Use use) {
        Source path = Urls.rawAsInFrigate(dialect.read((input.isSection() ? input.get("path") : input).text()));
        // Under a host's real name, only a stream named after the camera is surely Frigate's own.
        Optional<String> name = go2rtc.servedAt(path)
                .filter(served -> path.isLoopback()
                        || (go2rtc.streams().containsKey(served)
                                && (served.startsWith(camera.place().name())
                                        || path.host().contains("frigate"))))
                .or(() -> Optional.ofNullable(streamsByAddress.get(path)));
        if (name.isPresent()) {
            return stream(input.line(), name.get(), use);
        }
        Tree arguments = input.option("input_args")
                .or(camera.get("ffmpeg").get("input_args"))
                .or(root.get("ffmpeg").get("input_args"));
        Matcher transport =
                TRANSPORT.matcher(arguments.items().stream().map(Tree::text).collect(Collectors.joining(" ")));
        return new Found(
                input.line(), transport.find() ? path.over(transport.group(1)) : path, use, Quality.ofName(""), false);
    }

    private Found stream(int line, String name, Use use) {
        used.add(name);
        Quality quality = Quality.ofName(name);
        Use likely = quality.isSub() ? Use.SUB : use;
        return new Found(line, go2rtc.source(name, restream), likely, quality, restream != null);
    }

    /** Call it after every camera. */
    void noteUnused() {
        go2rtc.streams().forEach((name, stream) -> {
            if (!used.contains(name) && (restream != null || !go2rtc.wasResolved(name))) {
                Place place = stream.place();
                site.notes()
                        .leftOut(place.line(), "the go2rtc stream " + place.label("here"), "no enabled camera uses it");
            }
        });
    }

    private static String label(Tree camera) {
        return camera.place().label("a camera");
    }
}
