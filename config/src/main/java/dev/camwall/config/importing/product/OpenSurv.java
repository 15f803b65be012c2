package dev.camwall.config.importing.product;

import dev.camwall.config.draft.LayoutDraft.Tile;
import dev.camwall.config.draft.Text;
import dev.camwall.config.importing.site.Mosaic;
import dev.camwall.config.importing.site.Place;
import dev.camwall.config.importing.site.Site;
import dev.camwall.config.importing.source.Source;
import dev.camwall.config.importing.source.Urls;
import dev.camwall.config.model.GridShape;
import dev.camwall.config.yaml.Mistake;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** One monitor's file of OpenSurv, or of any version of rpisurv. It names no cameras, so one URL is one camera. */
public final class OpenSurv {

    private static final int USUAL_SECONDS = 30;
    private static final String COORDINATES = "force_coordinates";

    private final Site site;
    private final Map<List<Object>, String> names = new HashMap<>();

    private OpenSurv(Site site) {
        this.site = site;
    }

    public static void read(Tree root, Site site) {
        Tree essentials = root.get("essentials");
        List<Tree> screens =
                essentials.has("screens") ? essentials.get("screens").items() : List.of(essentials);
        boolean touring = !essentials.get("disable_autorotation").flag(false);
        OpenSurv reader = new OpenSurv(site);
        for (int i = 0; i < screens.size(); i++) {
            Tree screen = screens.get(i);
            double seconds = touring ? reader.seconds(screen.get("duration")) : 0;
            reader.screen(screen, new Place(screen.line(), "Screen " + (i + 1)))
                    .ifPresent(layout -> site.views().show(screen.line(), 1, layout, seconds));
        }
    }

    private double seconds(Tree duration) {
        double seconds = duration.number(USUAL_SECONDS);
        if (seconds <= 0) {
            site.notes()
                    .leftOut(
                            duration.line(),
                            "a duration of 0 or less",
                            "the screen gets the usual " + USUAL_SECONDS + " s");
        }
        return seconds > 0 ? seconds : USUAL_SECONDS;
    }

    private Optional<String> screen(Tree screen, Place place) {
        List<Tree> streams = screen.get("streams")
                .or(screen.get("camera_streams"))
                .or(screen.get("rtsp_urls"))
                .items();
        int wanted = Numbers.whole(screen.get("nr_of_columns").number(2));
        int columns = Math.max(1, Math.min(wanted, streams.size()));
        int rows = (streams.size() + columns - 1) / columns;
        if (columns > GridShape.MAX_SIDE || rows > GridShape.MAX_SIDE) {
            throw new Mistake(
                    screen.line(), "this screen passes the limit of " + GridShape.MAX_SIDE + " columns or rows");
        }
        if (screen.get("rotate90").flag(false)) {
            site.notes()
                    .leftOut(screen.get("rotate90").line(), "rotate90", "turn the monitor, or give cameras 'rotate'");
        }
        List<Optional<String>> cameras = streams.stream().map(this::camera).toList();
        if (streams.stream().allMatch(stream -> corners(stream).isEmpty())) {
            List<Tile> tiles = cameras.stream()
                    .map(camera -> camera.map(Tile::of).orElse(Tile.EMPTY))
                    .toList();
            return site.views().add(place, columns + "x" + rows, tiles);
        }
        return Mosaic.add(site, place, panes(streams, cameras, columns, rows));
    }

    /** Insets come last, so that they are what an overlap costs. */
    private static List<Mosaic.Pane> panes(List<Tree> streams, List<Optional<String>> cameras, int columns, int rows) {
        double width = extent(streams, 2, 1920);
        double height = extent(streams, 3, 1080);
        List<Mosaic.Pane> panes = new ArrayList<>();
        IntStream.range(0, streams.size())
                .boxed()
                .sorted(Comparator.comparing(
                        i -> streams.get(i).option("showontop").flag(false)))
                .forEach(i -> cameras.get(i).ifPresent(camera -> {
                    int line = streams.get(i).line();
                    List<Integer> at = corners(streams.get(i));
                    int column = i % columns;
                    int row = i / columns;
                    panes.add(
                            at.isEmpty()
                                    ? new Mosaic.Pane(
                                            line,
                                            camera,
                                            (double) column / columns,
                                            (double) row / rows,
                                            (column + 1.0) / columns,
                                            (row + 1.0) / rows)
                                    : new Mosaic.Pane(
                                            line,
                                            camera,
                                            at.get(0) / width,
                                            at.get(1) / height,
                                            at.get(2) / width,
                                            at.get(3) / height));
                }));
        return panes;
    }

    /** The file does not give the monitor's size. Streams that are placed for the user may fill what the others leave. */
    private static int extent(List<Tree> streams, int corner, int usual) {
        return streams.stream()
                .map(OpenSurv::corners)
                .mapToInt(at -> at.isEmpty() ? usual : Math.max(1, at.get(corner)))
                .max()
                .orElse(usual);
    }

    private static List<Integer> corners(Tree stream) {
        List<Integer> corners = stream.option(COORDINATES).items().stream()
                .map(pixels -> Math.max(0, Numbers.whole(pixels.number(0))))
                .toList();
        if (!corners.isEmpty()
                && (corners.size() != 4 || corners.get(0) >= corners.get(2) || corners.get(1) >= corners.get(3))) {
            throw new Mistake(stream.option(COORDINATES).line(), COORDINATES + ": expected [left, top, right, bottom]");
        }
        return corners;
    }

    private Optional<String> camera(Tree stream) {
        Place place = Place.unnamed(stream.line());
        return site.attempt(place, () -> source(stream)).map(source -> {
            List<Object> identity = List.of(source.url(), Optional.ofNullable(source.username()));
            return names.computeIfAbsent(identity, unknown -> site.add(place, source, null));
        });
    }

    private Source source(Tree stream) {
        Tree url = stream.isSection() ? stream.get("url").or(stream.get("rtsp_url")) : stream;
        Tree caching = stream.option("network_caching_ms");
        Source source =
                site.buffered(caching.line(), Urls.encoded(Text.of(url.text().strip())), caching.number(0));
        if (stream.option("enableaudio").flag(false)) {
            site.notes()
                    .leftOut(
                            stream.option("enableaudio").line(),
                            "enableaudio",
                            "the operator chooses the camera to hear");
        }
        for (String key : List.of("freeform_advanced_mpv_options", "freeform_advanced_vlc_options")) {
            Tree options = stream.option(key);
            source = source.over(options.text().replaceFirst("(?s).*--rtsp-transport=(\\w+).*", "$1"));
            if (!options.text().replaceFirst("--rtsp-(transport=\\w+|tcp)", "").isBlank()) {
                site.notes().leftOut(options.line(), key, "they are for another player, and only a transport is taken");
            }
        }
        // Such pictures are mostly weather maps on other people's servers, which a poll each second would burden.
        boolean still = stream.option("imageurl").flag(false) && source.scheme().startsWith("http");
        return still ? source.with("interval", "20s") : source;
    }
}
