package dev.camwall.client.command;

import dev.camwall.config.model.SiteMap;
import dev.camwall.renderer.map.Viewpoint;

/**
 * What a map tile shows.
 *
 * @param editing a drag on a marker moves it
 */
public record MapView(String floor, Viewpoint viewpoint, boolean editing) {
    public static MapView of(SiteMap.View filed) {
        return new MapView(filed.floor(), Viewpoint.of(filed.angle()), false);
    }

    /** Without its turns and zooms, for which the file has no keys. */
    public SiteMap.View asFiled() {
        return new SiteMap.View(floor, viewpoint.view());
    }

    /** A view that is the usual one of this floor becomes the usual one of the other. */
    public MapView on(String otherFloor, SiteMap site) {
        boolean usual = viewpoint.view() == site.usualAngleOf(floor);
        Viewpoint next = usual ? viewpoint.showing(site.usualAngleOf(otherFloor)) : viewpoint;
        return new MapView(otherFloor, next.holding(null), editing);
    }

    public MapView from(Viewpoint other) {
        return new MapView(floor, other, editing);
    }

    public MapView editing(boolean on) {
        return new MapView(floor, on ? viewpoint : viewpoint.holding(null), on);
    }
}
