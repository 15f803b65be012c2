package dev.camwall.client.view;

import dev.camwall.client.picture.Recipe;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.SiteMap;
import dev.camwall.media.control.Velocity;
import dev.camwall.renderer.geometry.Zoom;
import org.jspecify.annotations.Nullable;

/** One thing that a screen is told to do, by whoever steers it. A slot is a tile's number in reading order. */
public sealed interface Command {
    /** Those about a camera mean the selected one. */
    enum Action implements Command {
        ENLARGE,
        /** To live tiles at their own size; from there, to no selection. */
        BACK,
        EMPTY_TILE,
        NEXT_LAYOUT,
        PREVIOUS_LAYOUT,
        TOUR,
        /** To the file's view. */
        RESET,
        REPLAY,
        /** The replay if there is one, else the tour. */
        PAUSE,
        STEP_BACK,
        STEP_ON,
        SKIP_BACK,
        SKIP_ON,
        SNAPSHOT,
        CLIP,
        SOUND,
        /** Begins or ends the mode in which keys, mouse and joystick move the camera itself. */
        STEER,
        STATISTICS,
        CLOCK,
        FULLSCREEN,
        QUIT,
        /** This and the next two mean the first alarm. */
        ACKNOWLEDGE,
        SNOOZE,
        SHOW_ALARM,
        CHIME,
        /** The picture without its effects, or with them again. */
        ORIGINAL,
        /** Outlines of what is painted. */
        REPAINTS
    }

    /** It pauses the tour. */
    record ShowLayout(String name) implements Command {}

    /** Those that bring a camera to the screen. */
    sealed interface Bring extends Command {
        @Nullable
        String camera();
    }

    /** Over the whole screen. */
    record ShowCamera(String camera) implements Bring {}

    /** Null empties the tile. */
    record Fill(int slot, @Nullable String camera) implements Bring {}

    record SetTour(boolean running) implements Command {}

    record Select(int slot) implements Command {}

    /** To the next tile that way. If {@code carrying}, the two change places. */
    record MoveSelection(int right, int down, boolean carrying) implements Command {}

    record Swap(int slot, int other) implements Command {}

    /** In the selected tile, or with none selected, over the whole screen. */
    record Put(String camera) implements Bring {}

    record SetZoom(int slot, Zoom zoom) implements Command {}

    /** How long a fisheye view lasts. */
    enum Term {
        /** Until the wall is reset. */
        LASTING,
        /** Until {@link Action#BACK}. */
        GLIMPSE,
        /** As long as the view that it replaces. */
        AS_IT_IS
    }

    /** Of the fisheye camera in this tile. Null takes back the view of that term. */
    record SetView(int slot, Fisheye.@Nullable View view, Term term) implements Command {}

    record SetMap(int slot, MapView map) implements Command {}

    /** In a hotspot, or where there is none, over the whole screen. */
    record CallUp(String camera) implements Bring {}

    /** Moves or adds a camera's marker, on every screen. */
    record Place(String floor, SiteMap.Post post) implements Command {}

    /** Lines for wall.yaml, to the clipboard. */
    record Copy(String yaml) implements Command {}

    /** On every screen. */
    record Treat(String camera, Recipe recipe) implements Command {}

    /** Pauses the replay at this fraction of its length. */
    record Scrub(double fraction) implements Command {}

    /** For the camera's own motors. */
    sealed interface Ptz extends Command {
        String camera();
    }

    /** It lasts for a second, unless it is repeated. Directions are those of the picture as the wall shows it. */
    record Move(String camera, Velocity velocity) implements Ptz {}

    record GoTo(String camera, String preset) implements Ptz {}
}
