package dev.camwall.client.cli;

import dev.camwall.config.edit.Entries;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Framing;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.ScreenConfig;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.Tour;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Names;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.media.base.Named;
import dev.camwall.media.picture.Region;
import dev.camwall.media.presentation.Fit;
import dev.camwall.media.presentation.Lens;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Layouts, floors, screens and framing, as {@code check} prints them. */
final class ViewReport {
    private ViewReport() {}

    static List<String> lines(WallConfig config) {
        List<String> lines = new ArrayList<>();
        for (Layout layout : config.layouts()) {
            lines.add("Layout " + layout.name() + ", " + layout.columns() + "x" + layout.rows() + ": "
                    + layout.tiles().stream().map(ViewReport::tile).collect(Collectors.joining(", ")));
        }
        for (SiteMap.Floor floor : config.map().floors()) {
            lines.add("Floor " + floor.name() + ", "
                    + Names.oneLine(floor.drawing().file().toString()) + ": "
                    + (floor.posts().isEmpty()
                            ? "no cameras"
                            : floor.posts().stream().map(ViewReport::post).collect(Collectors.joining(", "))));
        }
        for (int i = 0; i < config.screens().size(); i++) {
            ScreenConfig screen = config.screens().get(i);
            Tour tour = screen.tour();
            lines.add("Screen " + (i + 1) + (screen.monitor() == null ? "" : ", on monitor " + screen.monitor()) + ": "
                    + (tour != null && screen.touring()
                            ? "tour of " + String.join(", ", tour.layouts()) + ", every "
                                    + CheckCommand.seconds(tour.every())
                            : screen.layout()));
        }
        return lines;
    }

    private static String tile(Layout.Tile tile) {
        Layout.Content content = tile.content();
        Layout.Place place = tile.place();
        String shown = content.role() != Layout.Role.CAMERAS
                ? "(" + Named.idOf(content.role()) + ")"
                : content.cameras().isEmpty() ? "(empty)" : String.join(" / ", content.cameras());
        return shown
                + (content.view() == null ? "" : " as " + Entries.line(content.view()))
                + (content.map() == null
                        ? ""
                        : " of " + content.map().floor() + " as "
                                + Named.idOf(content.map().angle()))
                + (content.cameras().size() > 1 ? " every " + CheckCommand.seconds(content.every()) : "")
                + (place.columns() * place.rows() > 1 ? " [" + place.columns() + "x" + place.rows() + "]" : "");
    }

    private static String post(SiteMap.Post post) {
        return post.camera() + " at "
                + Stream.of(post.x(), post.y(), post.z()).map(Scalars::plain).collect(Collectors.joining(" "))
                + " heading " + Scalars.plain(post.heading()) + " tilt " + Scalars.plain(post.tilt()) + " fov "
                + Scalars.plain(post.fov()) + " range " + Scalars.plain(post.range());
    }

    static List<String> framing(Framing framing) {
        List<String> parts = new ArrayList<>();
        Region crop = framing.crop();
        if (!crop.equals(Region.WHOLE)) {
            parts.add("crop " + crop.width() + "x" + crop.height() + " at " + crop.x() + "," + crop.y());
        }
        if (framing.rotate() != 0) {
            parts.add("rotate " + framing.rotate());
        }
        if (framing.mirror()) {
            parts.add("mirror");
        }
        if (framing.fit() != Fit.CONTAIN) {
            parts.add("fit " + Named.idOf(framing.fit()));
        }
        Fisheye fisheye = framing.fisheye();
        if (fisheye != null) {
            Lens lens = fisheye.lens();
            parts.add("%s fisheye (%s; fov %s; center %s %s; radius %s; view %s)"
                    .formatted(
                            Named.idOf(lens.mount()),
                            Named.idOf(lens.curve()),
                            Scalars.plain(lens.fov()),
                            Scalars.plain(lens.centreX()),
                            Scalars.plain(lens.centreY()),
                            Scalars.plain(lens.radius()),
                            Entries.line(fisheye.view())));
        }
        return parts;
    }
}
