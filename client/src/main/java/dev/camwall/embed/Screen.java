package dev.camwall.embed;

import dev.camwall.client.command.Command;
import dev.camwall.client.view.Past;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whichever screen of a wall has a number. If a reload takes it away, all but {@link #number} throw. Two are equal if
 * they have the same wall and number.
 */
public final class Screen {
    private final Session session;
    private final int number;

    Screen(Session session, int number) {
        this.session = session;
        this.number = number;
    }

    /** {@return its number, counted from 1} */
    public int number() {
        return number;
    }

    /** {@return the name of its layout, also while one camera hides that} */
    public String layout() {
        return session.read(wall -> wall.screen(number).view().layout());
    }

    /** {@return the name of the camera that fills it, if one does} */
    public Optional<String> enlargedCamera() {
        return session.read(
                wall -> Optional.ofNullable(wall.screen(number).view().enlargedCamera()));
    }

    /** {@return the names of the layout's cameras in reading order, with an empty name for an empty tile} */
    public List<String> tiles() {
        return session.read(wall -> wall.screen(number).view().tiles());
    }

    /**
     * Takes the composed picture. A command may take a moment to show in it.
     *
     * @return what the operator sees, with labels and notices
     */
    public Picture picture() {
        return session.picture(app -> app.wall().screenPicture(number));
    }

    /**
     * Shows a layout, and pauses the tour.
     *
     * @param layout one of {@link Camwall#layouts}
     */
    public void showLayout(String layout) {
        session.send(() -> Command.Show.layout(number, Objects.requireNonNull(layout, "layout")));
    }

    /**
     * Fills the screen with one camera, which need not be in the layout.
     *
     * @param camera its name
     */
    public void showCamera(String camera) {
        session.send(() -> Command.Show.camera(number, Objects.requireNonNull(camera, "camera")));
    }

    /** Returns from one camera to the layout's tiles. */
    public void showTiles() {
        session.send(() -> Command.Show.camera(number, null));
    }

    /** {@return the instant of the past that it shows; empty while it is live} */
    public Optional<Instant> time() {
        return session.read(
                wall -> Optional.ofNullable(wall.screen(number).past()).map(Past::at));
    }

    /**
     * Shows an instant of the past on all its tiles, from memory or from the cameras' recorders.
     *
     * @param at one that is still to come is live
     * @param speed 0 to pause, or from 0.25 to 16, or the same below 0 to play backwards
     */
    public void showTime(Instant at, double speed) {
        session.send(() -> new Command.SetTime(number, Objects.requireNonNull(at, "at"), speed, List.of()));
    }

    /** Returns all its tiles from the past. */
    public void showLive() {
        session.send(() -> Command.SetTime.live(number));
    }

    /**
     * Puts a camera into a tile of the present layout. An alarm tile or a map refuses it.
     *
     * @param tile counted from 1, in reading order
     * @param camera its name, or an empty name to empty the tile
     */
    public void putInTile(int tile, String camera) {
        session.send(() -> new Command.Fill(number, tile, camera.isEmpty() ? null : camera));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Screen screen && session.equals(screen.session) && number == screen.number;
    }

    @Override
    public int hashCode() {
        return Objects.hash(session, number);
    }
}
