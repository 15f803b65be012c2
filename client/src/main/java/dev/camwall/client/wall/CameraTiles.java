package dev.camwall.client.wall;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.CameraTarget;
import dev.camwall.client.camera.Roster;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.State;
import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.client.camera.stream.Demand;
import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.command.TileId;
import dev.camwall.client.ui.ActivityMarks;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.ui.navigate.Zooming;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.PictureSettings;
import dev.camwall.client.view.Projections;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Stamp;
import dev.camwall.renderer.geometry.Projection;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.handover.TileTarget;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Tile;
import dev.camwall.renderer.scene.Treatment;
import dev.camwall.renderer.screen.SceneOutput;
import dev.camwall.renderer.window.Viewport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Joins one screen's panes to cameras, and makes its tiles from them. Wall thread. */
final class CameraTiles {
    /** One camera's target in the next scene. */
    private record Place(
            Pane pane,
            Tile.Layer layer,
            Rect bounds,
            Projection projection,
            RunningCamera camera,
            Presence presence,
            boolean urgent) {}

    private static final int MOST_DECODED_BEHIND = 2;

    private final int screenNumber;
    private final SharedState shared;
    private final Roster roster;
    private final TargetAssigner targetAssigner;
    private final List<Place> places = new ArrayList<>();
    private List<CameraTarget> targets = List.of();

    CameraTiles(int screenNumber, SceneOutput screen, SharedState shared) {
        this.screenNumber = screenNumber;
        this.shared = shared;
        roster = shared.roster;
        targetAssigner = new TargetAssigner(screen);
    }

    /** Of a pane that is no map. */
    ShownTile shownTile(Pane pane, @Nullable ScreenReplay replay) {
        String name = pane.camera();
        if (name == null) {
            return new ShownTile(screenNumber, pane, Projection.PLAIN, null, null);
        }
        Optional<CameraReplay> played = replay == null ? Optional.empty() : replay.of(pane);
        Picture picture = played.isPresent() ? played.get().player.picture() : pictureOf(roster.camera(name));
        return new ShownTile(
                screenNumber,
                pane,
                Projections.of(roster.config(name).framing(), pane.view()).withZoom(pane.zoom()),
                picture,
                null);
    }

    private static @Nullable Picture pictureOf(RunningCamera camera) {
        StreamInfo video = camera.status().video();
        return video == null ? null : video.picture();
    }

    /**
     * Tells the cameras what the panes want of them. A screen that nobody can see wants nothing. Behind many tiles in
     * the past the live cameras are only kept connected, unless the screen is about to return to them.
     */
    void demand(List<Pane> panes, Viewport viewport, boolean returning) {
        places.clear();
        boolean sparing = !returning
                && panes.stream().filter(pane -> pane.is(Pane.Trait.REPLAYING)).count() > MOST_DECODED_BEHIND;
        for (Pane pane : panes) {
            String name = pane.camera();
            if (name != null && pane.presence().isDecoded() && !(sparing && pane.is(Pane.Trait.REPLAYING))) {
                addPlaces(shownTile(pane, null), roster.camera(name), viewport.scale());
            } else if (name != null && viewport.isVisible()) {
                roster.camera(name).want(Demand.STANDBY);
            }
        }
        // Insets come last, lest one take the target of the tile that it is in.
        List<Place> byRank = places.stream()
                .sorted(Comparator.comparing(place -> place.layer == Tile.Layer.INSET))
                .toList();
        List<CameraTarget> assigned = targetAssigner.assign(byRank.stream()
                .map(place -> new TargetAssigner.Want(place.camera, place.bounds, place.projection.dewarp() != null))
                .toList());
        IdentityHashMap<Place, CameraTarget> targetOf = new IdentityHashMap<>();
        byRank.forEach(place -> targetOf.put(place, assigned.get(targetOf.size())));
        targets = places.stream().map(targetOf::get).toList();
        for (int i = 0; i < places.size() && viewport.isVisible(); i++) {
            Place place = places.get(i);
            Picture picture = pictureOf(place.camera);
            Size size = picture == null || place.bounds.isEmpty()
                    ? place.bounds.size()
                    : place.projection.magnified(picture, place.bounds);
            place.camera.want(targets.get(i), place.presence, size, place.urgent);
        }
    }

    /** A camera goes on behind its replay, so that the way back to live takes no time. */
    private void addPlaces(ShownTile spot, RunningCamera camera, float scale) {
        Pane pane = spot.pane();
        boolean shown = pane.isShown() && !pane.is(Pane.Trait.REPLAYING);
        places.add(new Place(
                pane,
                shown ? Tile.Layer.WALL : Tile.Layer.BACKSTAGE,
                pane.bounds(),
                spot.projection(),
                camera,
                shown ? Presence.SHOWN : Presence.READY,
                shown && pane.isUrgent()));
        if (shown) {
            Zooming.inset(spot, scale)
                    .ifPresent(inset -> places.add(new Place(
                            pane,
                            Tile.Layer.INSET,
                            inset,
                            Zooming.ofInset(spot.projection()),
                            camera,
                            Presence.READY,
                            false)));
        }
    }

    /** Call once the cameras have taken their readings. {@code pill} is what the closed status line covers. */
    List<Tile> tiles(ScreenState state, Optional<Rect> pill) {
        PictureSettings pictures = shared.pictures;
        List<Tile> tiles = new ArrayList<>();
        for (Place place : places) {
            CameraTarget own = targets.get(tiles.size());
            CameraStatus status = place.camera.status();
            Caption caption = Captions.completed(Captions.of(status, state.words()), pictures, state.words());
            tiles.add(new Tile(
                    own.target(),
                    place.layer,
                    place.bounds,
                    place.projection,
                    forPicture(pictures.treatment(place.camera.name()), own.picture()),
                    caption.with(ActivityMarks.edge(place.pane, status, caption, state))
                            .coveredTo(coveredTo(place.bounds, caption, pill, state))));
        }
        return tiles;
    }

    /** The pill keeps off a band by itself, but would lie on a note in the tile's top left corner. */
    private static int coveredTo(Rect tile, Caption caption, Optional<Rect> pill, ScreenState state) {
        if (caption.headline().isEmpty()) {
            return 0;
        }
        Rect corner = new Rect(tile.x(), tile.y(), tile.width() / 2, tile.height() / 4);
        return pill.filter(area -> caption.tone() == Caption.Tone.LIVE && area.overlaps(corner))
                .map(Rect::bottom)
                .orElseGet(() -> state.coveredTo(tile));
    }

    /** The painter would add lifted masks by itself, but only this has the picture sent in a form that takes them. */
    private static Treatment forPicture(Treatment treatment, @Nullable Stamp picture) {
        return picture == null ? treatment.atAnyTime() : treatment.at(picture.takenNanos());
    }

    /** Whether the target is a camera's that has no good picture yet, and will in a moment. Nothing waits for a preview. */
    boolean isAwaited(TileTarget target) {
        return IntStream.range(0, places.size())
                .filter(index -> places.get(index).pane.slot() != TileId.NONE)
                .mapToObj(targets::get)
                .filter(own -> own.target() == target)
                .map(CameraTarget::camera)
                .anyMatch(camera -> camera.isReceiving()
                        && (!target.hasFrame() || camera.status().state() == State.CONNECTING));
    }
}
