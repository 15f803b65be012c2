package dev.camwall.client.ui.kit;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.camera.ptz.PtzStatus;
import dev.camwall.client.command.Command;
import dev.camwall.client.replay.evidence.ExportProgress;
import dev.camwall.client.view.CameraPositions;
import dev.camwall.client.view.Pane;
import dev.camwall.client.view.Past;
import dev.camwall.client.view.PictureSettings;
import dev.camwall.client.view.ViewSnapshot;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.map.MapTile;
import dev.camwall.renderer.window.Viewport;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the controls know of a screen at one instant. Nothing in it changes, or can change the wall.
 *
 * @param number of the screen, from 1
 * @param foot how many pixels at the bottom are the timeline's
 * @param room what the side panel, the status line and the timeline leave to the tiles. The alarm strip and the troubles lie over its
 *     top, since they must move no picture of a live screen.
 * @param tiles those that are shown
 * @param past null while the screen is live
 * @param groups by camera, of those that have one
 * @param ptz by camera, of those that may have motors
 * @param exports those under way and the last that have ended, the oldest first
 * @param troubles what is wrong with the wall itself, in English
 */
public record ScreenState(
        int number,
        Viewport viewport,
        int foot,
        Rect room,
        List<ShownTile> tiles,
        ViewSnapshot view,
        @Nullable Past past,
        Set<Command.SetReadout.Readout> readouts,
        List<CameraStatus> cameras,
        Map<String, String> groups,
        Alarms.State alarms,
        boolean chimeIsSilent,
        PictureSettings pictures,
        Map<String, PtzStatus> ptz,
        CameraPositions positions,
        List<ExportProgress> exports,
        List<String> troubles,
        ShiftState shift,
        SaveState save,
        Words words,
        ZonedDateTime now,
        boolean kiosk,
        long nowNanos) {

    /** Further troubles share the last. */
    private static final int MOST_TROUBLE_LINES = 3;

    private static final int ALARM_BAR = 26;

    private static final int TROUBLE_BAND = 22;

    /** How many pixels the alarm strip and the troubles take together. */
    public static int heightOfStrips(Alarms.State alarms, List<String> troubles, Look look) {
        return (hasAlarmBar(alarms) ? look.px(ALARM_BAR) : 0)
                + Math.min(MOST_TROUBLE_LINES, troubles.size()) * look.px(TROUBLE_BAND);
    }

    /** Where the room for other things begins, under the alarm strip and the troubles. */
    public int top() {
        return room.y() + heightOfStrips(alarms, troubles, look());
    }

    int troubleLines() {
        return Math.min(MOST_TROUBLE_LINES, troubles.size());
    }

    Rect troubleBand(int line) {
        int height = look().px(TROUBLE_BAND);
        return new Rect(room.x(), top() - (troubleLines() - line) * height, room.width(), height);
    }

    /** How far down the screen the strip and the troubles cover this tile's top, or 0 if they do not. */
    public int coveredTo(Rect tile) {
        return top() <= tile.y() ? 0 : top();
    }

    /** The first place from {@code y} down where this height is clear of the band of a replay or a suspect picture. */
    public int clearOfBand(ShownTile tile, int y, int height) {
        boolean replays = tile.is(Pane.Trait.REPLAYING);
        boolean suspect = Optional.ofNullable(tile.camera())
                .flatMap(this::status)
                .filter(camera -> !camera.state().isDown()
                        && (camera.countsAsDown() || camera.attention().tampered() != null))
                .isPresent();
        Rect picture = tile.pictureArea();
        int top = Math.max(picture.y(), coveredTo(tile.bounds()));
        return (replays || suspect) && y + height > top ? Math.max(y, top + bandHeight(picture)) : y;
    }

    /** As the renderer draws a band along the top of such a tile. */
    public int bandHeight(Rect tile) {
        return Math.min(look().px(34), Math.max(look().px(21), tile.height() / 11));
    }

    public boolean hasAlarmBar() {
        return hasAlarmBar(alarms);
    }

    private static boolean hasAlarmBar(Alarms.State alarms) {
        return !alarms.open().isEmpty() || alarms.missed() > 0;
    }

    public Rect alarmBar() {
        return new Rect(room.x(), room.y(), room.width(), look().px(ALARM_BAR));
    }

    /** Empty for a camera that has left the file. */
    public Optional<CameraStatus> status(String camera) {
        return cameras.stream().filter(status -> status.name().equals(camera)).findFirst();
    }

    /** Also those on no screen. */
    public List<String> tamperedCameras() {
        return cameras.stream()
                .filter(status -> status.attention().tampered() != null)
                .map(CameraStatus::name)
                .toList();
    }

    public PtzStatus ptzOf(String camera) {
        return Objects.requireNonNullElseGet(ptz.get(camera), () -> PtzStatus.fixed(camera));
    }

    /** Null outside the steering mode. */
    public @Nullable PtzStatus steered() {
        String camera = view.steeredCamera();
        return camera == null ? null : ptzOf(camera);
    }

    /** Whether the tile's camera can be steered from it. */
    public boolean canSteer(Pane pane) {
        String camera = pane.camera();
        return camera != null && !pane.is(Pane.Trait.REPLAYING) && ptzOf(camera).isSteerable();
    }

    /** The time alone if it is today's, and else with its day. */
    public String when(Instant time) {
        return words.when(time.atZone(now.getZone()), now);
    }

    public String dayAndTime(Instant time) {
        return words.dayAndTime(time.atZone(now.getZone()), now);
    }

    public Rect screen() {
        return Rect.of(viewport.size());
    }

    public Look look() {
        return new Look(viewport.scale());
    }

    public Optional<ShownTile> at(int x, int y) {
        return tiles.stream().filter(tile -> tile.bounds().contains(x, y)).findFirst();
    }

    public List<MapTile> maps() {
        return tiles.stream().flatMap(tile -> Stream.ofNullable(tile.map())).toList();
    }

    public Optional<ShownTile> with(Pane.Trait trait) {
        return tiles.stream().filter(tile -> tile.is(trait)).findFirst();
    }
}
