package dev.camwall.client.command;

import dev.camwall.client.alarm.AlarmTrigger;
import dev.camwall.client.command.Field.Need;
import dev.camwall.client.command.Verb.Gives;
import dev.camwall.client.journal.Event;
import dev.camwall.config.model.AlarmConfig;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Login;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.SiteMap;
import dev.camwall.renderer.geometry.Zoom;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the wall is told to do, by a person or a program. It names its object, and sets a state where it can, so
 * that sending it twice does no more than sending it once. One with a {@link Verb} is also offered over HTTP, MQTT and
 * the embedding API. Screens count from 1.
 */
public sealed interface Command {
    void accept(Handler handler);

    /** The least that its sender must have, as {@link Needs} declares. */
    default Role role() {
        return roleOf(getClass());
    }

    static Role roleOf(Class<?> command) {
        Needs declared = command.getAnnotation(Needs.class);
        return declared == null ? Role.OPERATOR : declared.value();
    }

    /** A layout, which pauses the tour; or one camera over the whole screen; or with neither, the live tiles at their own size. */
    @Verb(
            name = "view",
            routes = {"PUT /api/view", "PUT /api/screens/{screen}/view"},
            summary = "Show a layout or one camera on a screen",
            example = "{\"layout\": \"Day\"}",
            gives = Gives.VIEW)
    record Show(
            @Field(need = Need.OPTIONAL, usual = 1) int screen,
            @Field(need = Need.SOME) @Nullable String layout,
            @Field(need = Need.SOME_OR_NULL) @Nullable String camera)
            implements Command {
        public Show {
            if (layout != null && camera != null) {
                throw Refusal.malformed("give either 'layout' or 'camera'");
            }
        }

        public static Show layout(int screen, String layout) {
            return new Show(screen, layout, null);
        }

        public static Show camera(int screen, @Nullable String camera) {
            return new Show(screen, null, camera);
        }

        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** It undoes showing that camera, and unlike a {@link Show} of nothing, keeps the operator's zooms and playback. */
    @Verb(
            name = "shrink",
            routes = "DELETE /api/screens/{screen}/view/{camera}",
            summary = "Go back from the camera that fills a screen to the tiles as they were",
            gives = Gives.VIEW)
    record Shrink(
            @Field(need = Need.OPTIONAL, usual = 1) int screen,
            @Field String camera) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** A tile of the layout, counted from 1, also while an alarm's camera hides it. Null empties it. */
    @Verb(
            name = "tile",
            routes = "PUT /api/screens/{screen}/tiles/{tile}",
            summary = "Put a camera in a tile, or empty it",
            example = "{\"camera\": \"Hall\"}",
            gives = Gives.SCREEN)
    record Fill(
            @Field(need = Need.OPTIONAL, usual = 1) int screen,
            @Field int tile,
            @Field(need = Need.SOME_OR_NULL) @Nullable String camera)
            implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    @Verb(
            name = "tour",
            routes = "POST /api/screens/{screen}/tour",
            summary = "Steer the tour",
            example = "{\"action\": \"pause\"}",
            gives = Gives.SCREEN)
    record Tour(
            @Field(need = Need.OPTIONAL, usual = 1) int screen,
            @Field Step action) implements Command {
        /** With no tour, the last two go through the file's layouts. */
        public enum Step {
            START,
            PAUSE,
            NEXT,
            PREVIOUS
        }

        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /**
     * With no cameras, the tiles that are in the past stay there, and if none is, all go. An instant that is still to
     * come is live, like null.
     *
     * @param speed 0 is paused, and below that is backwards
     * @param cameras only their tiles are in the past afterwards; an empty list is all tiles
     */
    @Verb(
            name = "time",
            routes = "PUT /api/screens/{screen}/time",
            summary = "Show an instant of the past on a screen, or with null return to live",
            example = "{\"at\": \"2026-03-01T14:10:00Z\", \"speed\": 0}",
            gives = Gives.TIME)
    record SetTime(
            @Field(need = Need.OPTIONAL, usual = 1) int screen,
            @Field(need = Need.SOME_OR_NULL) @Nullable Instant at,

            @Field(need = Need.OPTIONAL, reach = SetSpeed.FASTEST)
            double speed,

            @Field(need = Need.OPTIONAL) @Nullable List<String> cameras)
            implements Command {
        public SetTime {
            SetSpeed.check(speed);
            if (at != null && at.isBefore(Instant.EPOCH)) {
                throw Refusal.malformed("'at' must be in 1970 or later");
            }
        }

        public SetTime(int screen, @Nullable Instant at, double speed) {
            this(screen, at, speed, null);
        }

        public static SetTime live(int screen) {
            return new SetTime(screen, null, 0);
        }

        @Override
        public void accept(Handler handler) {
            handler.time().on(this);
        }
    }

    @Verb(
            name = "time",
            routes = "PUT /api/screens/{screen}/time",
            summary = "With only a speed, go on from where the screen is",
            gives = Gives.TIME)
    record SetSpeed(
            @Field(need = Need.OPTIONAL, usual = 1) int screen,
            @Field(need = Need.SOME, reach = FASTEST) double speed) implements Command {
        public static final int FASTEST = 16;
        public static final double SLOWEST = 0.25;

        public SetSpeed {
            check(speed);
        }

        static void check(double speed) {
            if (speed != 0 && !(Math.abs(speed) >= SLOWEST && Math.abs(speed) <= FASTEST)) {
                throw Refusal.malformed("'speed' must be 0, or from 0.25 to 16, or the same below 0");
            }
        }

        @Override
        public void accept(Handler handler) {
            handler.time().on(this);
        }
    }

    /** It pauses, at the next frame that way of the selected tile, or else of the first in the past. */
    @Verb(
            name = "step",
            routes = "POST /api/screens/{screen}/step",
            summary = "Pause a screen that is in the past, one frame on or back",
            example = "{\"back\": true}",
            gives = Gives.TIME)
    record StepFrame(
            @Field(need = Need.OPTIONAL, usual = 1) int screen,
            @Field(need = Need.OPTIONAL) boolean back) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.time().on(this);
        }
    }

    /** The camera fills the screen, and plays from a few seconds before the instant. */
    record ShowVideo(int screen, String camera, Instant at) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.time().on(this);
        }
    }

    /** A saved clip's row plays that clip. Any other row with a camera is as {@link ShowVideo} of what it tells of. */
    @Verb(
            name = "play",
            routes = "POST /api/history/{id}/play",
            summary = "Play the video of an alarm, a saved clip or another row of the history on a screen",
            example = "{\"screen\": 1}")
    record PlayRow(
            @Field(need = Need.OPTIONAL, usual = 1) int screen,
            @Field long id) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.time().on(this);
        }
    }

    @Verb(
            name = "reset",
            routes = "POST /api/screens/{screen}/reset",
            summary = "Return to the file's view",
            gives = Gives.SCREEN)
    record Reset(@Field(need = Need.OPTIONAL, usual = 1) int screen) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    @Verb(
            name = "ptz",
            routes = "POST /api/cameras/{camera}/ptz",
            summary =
                    "Move the camera for a second, at shares of its fastest speed. Positive is right, up and closer in the picture as the wall shows it. Repeat it to go on",
            example = "{\"pan\": 0.5, \"tilt\": -0.2}")
    record Move(
            @Field String camera,
            @Field(need = Need.SOME) double pan,
            @Field(need = Need.SOME) double tilt,
            @Field(need = Need.SOME) double zoom)
            implements Command {
        @Override
        public void accept(Handler handler) {
            handler.steering().on(this);
        }
    }

    @Verb(
            name = "ptz",
            routes = "POST /api/cameras/{camera}/ptz",
            summary = "With a preset instead, send the camera there")
    record GoTo(
            @Field String camera, @Field(need = Need.SOME) String preset) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.steering().on(this);
        }
    }

    @Verb(name = "stop", routes = "DELETE /api/cameras/{camera}/ptz", summary = "Stop the camera")
    record Stop(@Field String camera) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.steering().on(this);
        }
    }

    /** The fields are those of an {@link AlarmTrigger}. */
    @Verb(
            name = "alarm",
            routes = "POST /api/cameras/{camera}/alarm",
            summary = "Raise an alarm",
            example = "{\"text\": \"Door forced\", \"priority\": 10}")
    record Raise(
            @Field String camera,
            @Field(need = Need.OPTIONAL) @Nullable String text,

            @Field(need = Need.OPTIONAL, most = AlarmConfig.MAX_PRIORITY)
            int priority,

            @Field(need = Need.OPTIONAL) @Nullable String id,
            @Field(need = Need.OPTIONAL) @Nullable Instant time,
            AlarmTrigger.@Nullable Origin origin)
            implements Command {
        public static Raise of(AlarmTrigger trigger) {
            return new Raise(
                    trigger.camera(),
                    trigger.text(),
                    trigger.priority(),
                    trigger.id(),
                    trigger.time(),
                    trigger.origin());
        }

        @Override
        public void accept(Handler handler) {
            handler.alarms().on(this);
        }
    }

    /** It means the camera's alarms up to the priority, and with a text only those that have it. So does the next. */
    @Verb(
            name = "acknowledge",
            routes = "DELETE /api/cameras/{camera}/alarm",
            summary = "Acknowledge the camera's alarms")
    record Acknowledge(
            @Field String camera,
            @Field(need = Need.OPTIONAL) @Nullable String text,

            @Field(need = Need.OPTIONAL, usual = AlarmConfig.MAX_PRIORITY, most = AlarmConfig.MAX_PRIORITY)
            int priority,

            @Field(need = Need.OPTIONAL) @Nullable String note)
            implements Command {
        public Acknowledge(String camera) {
            this(camera, null, AlarmConfig.MAX_PRIORITY, null);
        }

        @Override
        public void accept(Handler handler) {
            handler.alarms().on(this);
        }
    }

    /** With no duration, it is the file's. Zero ends the camera's snoozes. */
    @Verb(
            name = "snooze",
            routes = "POST /api/cameras/{camera}/snooze",
            summary = "Acknowledge the camera's alarms, and ignore their like for a while",
            example = "{\"duration\": \"10m\"}")
    record Snooze(
            @Field String camera,
            @Field(need = Need.OPTIONAL) @Nullable Duration duration,
            @Field(need = Need.OPTIONAL) @Nullable String text,

            @Field(need = Need.OPTIONAL, usual = AlarmConfig.MAX_PRIORITY, most = AlarmConfig.MAX_PRIORITY)
            int priority)
            implements Command {
        public Snooze(String camera, @Nullable Duration duration) {
            this(camera, duration, null, AlarmConfig.MAX_PRIORITY);
        }

        @Override
        public void accept(Handler handler) {
            handler.alarms().on(this);
        }
    }

    @Verb(
            name = "acknowledge_alarm",
            routes = "DELETE /api/alarms/{id}",
            summary = "Acknowledge one alarm",
            example = "{\"note\": \"A cat\"}")
    record AcknowledgeAlarm(
            @Field long id,
            @Field(need = Need.OPTIONAL) @Nullable String note) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.alarms().on(this);
        }
    }

    @Verb(
            name = "snooze_alarm",
            routes = "POST /api/alarms/{id}/snooze",
            summary = "Acknowledge one alarm, and ignore its like for a while",
            example = "{\"duration\": \"10m\"}")
    record SnoozeAlarm(
            @Field long id,
            @Field(need = Need.OPTIONAL) @Nullable Duration duration) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.alarms().on(this);
        }
    }

    @Verb(
            name = "reopen_alarm",
            routes = "POST /api/alarms/{id}/reopen",
            summary = "Take back the answer to an alarm, and its snooze")
    record Reopen(@Field long id) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.alarms().on(this);
        }
    }

    /** Another wall's answer or undo, which was given then by this wall's steady clock. It answers no trigger that came later. */
    record FollowGroup(GroupAnswer answer, long givenNanos) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.alarms().on(this);
        }
    }

    @Verb(
            name = "note",
            routes = "PUT /api/alarms/{id}/note",
            summary = "Set the note of an alarm",
            example = "{\"note\": \"A cat\"}")
    record Note(@Field long id, @Field String note) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.alarms().on(this);
        }
    }

    @Verb(
            name = "read_missed",
            routes = "POST /api/missed/read",
            summary = "Mark the missed alarms as read, up to the last_missed of /api/alarms",
            example = "{\"last\": 4}")
    record ReadMissed(@Field long last) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.alarms().on(this);
        }
    }

    @Verb(name = "chime", routes = "PUT /api/chime", summary = "Switch the chime", example = "{\"on\": false}")
    record Chime(@Field boolean on) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.alarms().on(this);
        }
    }

    /** The camera's present view becomes its reference, so it no longer counts as tampered with. */
    @Verb(
            name = "accept_view",
            routes = "DELETE /api/cameras/{camera}/tampered",
            summary = "Accept the present view of a camera that is covered, blurred or moved")
    record AcceptView(@Field String camera) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.alarms().on(this);
        }
    }

    /** With a tile, it is of what that shows: its view, or the frame of its replay. */
    @Verb(
            name = "snapshot",
            routes = "POST /api/cameras/{camera}/snapshot",
            summary = "Save a snapshot in the evidence folder")
    record Snapshot(@Field String camera, @Nullable TileId tile) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.evidence().on(this);
        }
    }

    /** Of the span between the two times, from any archive. Without them it is of the ring, or of what a tile in the past shows. */
    @Verb(
            name = "clip",
            routes = "POST /api/cameras/{camera}/clip",
            summary = "Save the video between two times in the evidence folder, or without them the replay buffer",
            example = "{\"note\": \"Van at the gate\"}")
    record Clip(
            @Field String camera,
            @Nullable TileId tile,
            @Field(need = Need.OPTIONAL) @Nullable Instant from,
            @Field(need = Need.OPTIONAL) @Nullable Instant to,
            @Field(need = Need.OPTIONAL) @Nullable String note)
            implements Command {
        public Clip {
            if ((from == null) != (to == null)) {
                throw Refusal.malformed("give both 'from' and 'to', or neither");
            }
        }

        public Clip(String camera, @Nullable TileId tile) {
            this(camera, tile, null, null, null);
        }

        @Override
        public void accept(Handler handler) {
            handler.evidence().on(this);
        }
    }

    /** Several cameras go in one folder, with their hashes and a page that plays them. */
    @Verb(
            name = "export",
            routes = "POST /api/exports",
            summary = "Begin to save the video of several cameras between two times, in one folder",
            example = "{\"cameras\": [\"Hall\"], \"from\": \"2026-03-01T14:10:00Z\", \"to\": \"2026-03-01T14:20:00Z\"}")
    record Export(
            @Field List<String> cameras,
            @Field Instant from,
            @Field Instant to,
            @Field(need = Need.OPTIONAL) @Nullable String note)
            implements Command {
        @Override
        public void accept(Handler handler) {
            handler.evidence().on(this);
        }
    }

    /** It removes what the export has saved so far. */
    @Verb(name = "cancel_export", routes = "DELETE /api/exports/{id}", summary = "Cancel an export")
    record CancelExport(@Field long id) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.evidence().on(this);
        }
    }

    @Verb(name = "reload", routes = "POST /api/reload", summary = "Read the file again")
    record Reload() implements Command {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** Puts a guard's name on what is done at the wall from now on. Where no user has a password, the name is enough. */
    record BeginShift(String name, Secret password) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.shifts().on(this);
        }
    }

    /** By the ID that its {@link Guard} has. */
    record EndShift(long shift) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.shifts().on(this);
        }
    }

    /**
     * Marks the end of a guard's watch, signs that guard out, and leaves the note for the next.
     *
     * @param shift the ID that its {@link Guard} has, or 0 with nobody signed in
     */
    record HandOver(long shift, String note) implements Command {
        public static final int MOST_CHARACTERS = 500;

        public HandOver {
            if (note.codePointCount(0, note.length()) > MOST_CHARACTERS) {
                throw Refusal.malformed("a note has at most " + MOST_CHARACTERS + " characters");
            }
        }

        @Override
        public void accept(Handler handler) {
            handler.shifts().on(this);
        }
    }

    /** Marks a hand-over's note as read, by the ID of its row. */
    record ReadHandOver(long id) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.shifts().on(this);
        }
    }

    /** Journals what its sender did by another way than a command, such as a sign-in or a save. The camera may be empty. */
    @Needs(Role.VIEWER)
    record Act(Event.Kind kind, String camera, String text) implements Command {
        public Act {
            if (!kind.isAct()) {
                throw new IllegalArgumentException(kind + " is no act");
            }
        }

        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** {@link TileId#NONE} selects nothing. */
    record Select(TileId tile) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** To the next tile that way. If {@code carrying}, the two change places. */
    record MoveSelection(int screen, int right, int down, boolean carrying) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    record Swap(TileId tile, int otherSlot) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** It takes the screen back from an alarm. A camera that fills the screen, and is in no tile, just goes. */
    record EmptyTile(TileId tile) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** One camera into each of these tiles of the layout. Where there are more cameras than tiles, they take turns. */
    record Arrange(int screen, List<Integer> slots, List<String> cameras) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** The tiles of the last {@link Arrange} get back what they had, unless they have been changed since. */
    record UndoArranging(int screen) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** In a hotspot of this screen or another, or where there is none, over the whole screen. */
    record CallUp(int screen, String camera) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** It selects the tile, like the next three. */
    record Enlarge(TileId tile, boolean on) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** Ten seconds back, or in step with the tiles that are in the past already. Off is for this tile alone. */
    record Replay(TileId tile, boolean on) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.time().on(this);
        }
    }

    record Listen(TileId tile, boolean on) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** The mode in which keys, mouse and joystick move the camera itself. */
    record Steer(TileId tile, boolean on) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.steering().on(this);
        }
    }

    record SetZoom(TileId tile, Zoom zoom) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** Of the fisheye camera in this tile. Null takes back the view of that term. */
    record SetView(TileId tile, Fisheye.@Nullable View view, Term term) implements Command {
        /** How long a fisheye view lasts. */
        public enum Term {
            /** Until the wall is reset. */
            LASTING,
            /** Until the operator goes back to the live tiles. */
            GLIMPSE,
            /** As long as the view that it replaces. */
            AS_IT_IS
        }

        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    record SetMap(TileId tile, MapView map) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** Moves or adds a camera's marker, on every screen. */
    record PlaceMarker(String floor, SiteMap.Post post) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.edits().on(this);
        }
    }

    /** On every screen. */
    record SetEffects(String camera, EffectSettings settings) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.edits().on(this);
        }
    }

    record SetReadout(int screen, Readout readout, boolean on) implements Command {
        /** What a screen can show over its tiles. */
        public enum Readout {
            STATISTICS,
            CLOCK,
            /** Boxes round what moves in each picture. */
            ACTIVITY_BOXES,
            /** Outlines of what is painted. */
            REPAINTS
        }

        @Override
        public void accept(Handler handler) {
            handler.views().on(this);
        }
    }

    /** The tiles keep their order in it. The grid is named as in the file. */
    record SetGrid(int screen, String layout, String grid) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.edits().on(this);
        }
    }

    /** Puts one layout of a screen back as the file has it. */
    record RevertLayout(int screen, String layout) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.edits().on(this);
        }
    }

    /** Puts all markers back where the file has them. */
    record RevertMarkers() implements Command {
        @Override
        public void accept(Handler handler) {
            handler.edits().on(this);
        }
    }

    /** Writes a layout to the file as this screen has it, under its own name or another. Where the file has users, this
     * and the next two need an admin: the sender, or else the one whose login they carry. */
    record SaveLayout(
            int screen,
            String layout,
            String name,
            @Nullable Login admin) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.edits().on(this);
        }
    }

    /** Writes the camera's effects to the file as they are tuned. */
    record SaveEffects(String camera, @Nullable Login admin) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.edits().on(this);
        }
    }

    /** Writes the markers that have been moved to the file. */
    record SaveMarkers(@Nullable Login admin) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.edits().on(this);
        }
    }

    /** The window manager may change this too, so only the window knows how it stands. */
    record ToggleFullscreen(int screen) implements Command {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    record Quit() implements Command {
        @Override
        public void accept(Handler handler) {
            handler.on(this);
        }
    }

    /** The commands by job, and those of the whole wall. One that is missing here, or in the wall, does not compile. */
    interface Handler {
        Views views();

        Edits edits();

        Steering steering();

        Alarms alarms();

        Time time();

        Evidence evidence();

        Shifts shifts();

        void on(Reload command);

        void on(Act command);

        void on(ToggleFullscreen command);

        void on(Quit command);

        interface Views {
            void on(Show command);

            void on(Shrink command);

            void on(Fill command);

            void on(Tour command);

            void on(Reset command);

            void on(Select command);

            void on(MoveSelection command);

            void on(Swap command);

            void on(EmptyTile command);

            void on(Arrange command);

            void on(UndoArranging command);

            void on(CallUp command);

            void on(Enlarge command);

            void on(Listen command);

            void on(SetZoom command);

            void on(SetView command);

            void on(SetMap command);

            void on(SetReadout command);
        }

        interface Edits {
            void on(SetGrid command);

            void on(RevertLayout command);

            void on(SaveLayout command);

            void on(SetEffects command);

            void on(SaveEffects command);

            void on(PlaceMarker command);

            void on(RevertMarkers command);

            void on(SaveMarkers command);
        }

        interface Steering {
            void on(Move command);

            void on(GoTo command);

            void on(Stop command);

            void on(Steer command);
        }

        interface Alarms {
            void on(Raise command);

            void on(Acknowledge command);

            void on(Snooze command);

            void on(AcknowledgeAlarm command);

            void on(SnoozeAlarm command);

            void on(Reopen command);

            void on(FollowGroup command);

            void on(Note command);

            void on(ReadMissed command);

            void on(Chime command);

            void on(AcceptView command);
        }

        interface Time {
            void on(Replay command);

            void on(SetTime command);

            void on(SetSpeed command);

            void on(StepFrame command);

            void on(ShowVideo command);

            void on(PlayRow command);
        }

        interface Evidence {
            void on(Snapshot command);

            void on(Clip command);

            void on(Export command);

            void on(CancelExport command);
        }

        interface Shifts {
            void on(BeginShift command);

            void on(EndShift command);

            void on(HandOver command);

            void on(ReadHandOver command);
        }
    }
}
