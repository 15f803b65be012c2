package dev.camwall.client.view;

import dev.camwall.client.camera.stream.Presence;
import dev.camwall.client.command.MapView;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.Layout;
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
        map = other;
    }

    /** Ends what going back to the live tiles ends. */
    void rest() {
        closeup = closeup.rested();
        map = map == null ? null : map.editing(false);
    }
}
