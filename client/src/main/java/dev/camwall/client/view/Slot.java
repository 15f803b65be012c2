package dev.camwall.client.view;

import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.command.MapView;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.SiteMap;
import org.jspecify.annotations.Nullable;

/** One tile of a layout, with what has been done to it. */
final class Slot {
    final Layout.Place place;
    /** Null unless its role is {@code activity}. */
    final @Nullable ActivityTile activity;

    private Layout.Content content;
    private Countdown countdown;
    private int turn;
    private Closeup closeup = Closeup.NONE;
    private @Nullable MapView map;
    /** What the map showed before an alarm sent it to another floor. */
    private @Nullable MapView beforeAlarm;

    Slot(Layout.Place place, Layout.Content content) {
        this.place = place;
        this.content = content;
        activity = content.role() == Layout.Role.ACTIVITY ? new ActivityTile() : null;
        countdown = new Countdown(content.every());
        map = content.map() == null ? null : MapView.of(content.map());
    }

    Layout.Content content() {
        return content;
    }

    /** With the fisheye view or the floor that the operator has given it. */
    Layout.Content arranged() {
        MapView own = beforeAlarm != null ? beforeAlarm : map;
        if (own != null) {
            return Layout.Content.of(own.asFiled());
        }
        String camera = cycles() ? null : camera();
        return camera != null && camera.equals(closeup.camera()) && closeup.turned() != null
                ? Layout.Content.of(camera, closeup.turned())
                : content;
    }

    void fill(Layout.Content other) {
        content = other;
        countdown = new Countdown(other.every());
        turn = 0;
        closeup = Closeup.NONE;
    }

    /** A view that the operator has turned goes with its camera. */
    void swapWith(Slot other) {
        Layout.Content carried = content;
        Closeup own = closeup;
        Closeup theirs = other.closeup;
        fill(other.content);
        other.fill(carried);
        closeup = theirs.rested();
        other.closeup = own.rested();
    }

    /** Null unless it lists cameras of its own. */
    @Nullable
    String camera() {
        return content.cameras().isEmpty() ? null : content.cameras().get(turn);
    }

    boolean cycles() {
        return content.cameras().size() > 1;
    }

    String nextCamera() {
        return content.cameras().get((turn + 1) % content.cameras().size());
    }

    Presence presenceOfNext() {
        return countdown.ofNext();
    }

    void run(long elapsedNanos, boolean held) {
        if (cycles() && countdown.run(elapsedNanos, held)) {
            turn = (turn + 1) % content.cameras().size();
        }
    }

    Closeup closeupOn(@Nullable String camera) {
        closeup = closeup.on(camera);
        return closeup;
    }

    void setCloseup(Closeup other) {
        closeup = other;
    }

    /** Null unless it is a map tile. */
    @Nullable
    MapView map() {
        return map;
    }

    void setMap(MapView other) {
        if (map == null) {
            throw Refusal.impossible("that tile is no map");
        }
        beforeAlarm = showsFloor(other.floor()) && !other.editing() ? beforeAlarm : null;
        map = other;
    }

    boolean showsFloor(String floor) {
        return map != null && map.floor().equals(floor);
    }

    /** Not while its markers are being moved, which would then land on the wrong floor. */
    void showForAlarm(String floor, SiteMap site) {
        if (map != null && !map.editing()) {
            beforeAlarm = map;
            map = MapView.of(map.on(floor, site).asFiled());
        }
    }

    void returnFromAlarm() {
        map = beforeAlarm != null ? beforeAlarm : map;
        beforeAlarm = null;
    }

    /** Ends what going back to the live tiles ends. */
    void rest() {
        closeup = closeup.rested();
        map = map == null ? null : map.editing(false);
    }
}
