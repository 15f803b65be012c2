package dev.camwall.client.e2e.rig;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowingConsumer;

/** An operator at a wall's window. Places are fractions of the window. */
public record Guard(Desktop desktop, Camwall wall, String window) {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;

    public static Guard at(Rig rig, WallFile file, String... flags) throws IOException {
        return at(rig, Map.of(), file, flags);
    }

    public static Guard at(Rig rig, Map<String, String> environment, WallFile file, String... flags)
            throws IOException {
        Desktop desktop = Desktop.withOpenbox(rig);
        Map<String, String> variables = new HashMap<>(environment);
        variables.putAll(desktop.environment());
        Camwall wall = Camwall.run(
                rig,
                variables,
                file,
                Stream.concat(Stream.of("--size", WIDTH + "x" + HEIGHT), Stream.of(flags))
                        .toArray(String[]::new));
        Patience.eventually(() -> desktop.run("xdotool", "windowactivate", "--sync", desktop.wallWindowId()));
        return new Guard(desktop, wall, desktop.wallWindowId());
    }

    /** By xdotool's names. */
    public void press(String... keys) throws IOException {
        xdotool("key " + String.join(" ", keys));
    }

    public void hold(String key) throws IOException {
        xdotool("keydown " + key);
    }

    public void release(String key) throws IOException {
        xdotool("keyup " + key);
    }

    public void holdButton(double x, double y) throws IOException {
        xdotool(moveTo(x, y) + "mousedown 1");
    }

    public void releaseButton() throws IOException {
        xdotool("mouseup 1");
    }

    public void point(double x, double y) throws IOException {
        xdotool(moveTo(x + 0.005, y) + moveTo(x, y));
    }

    public void click(double x, double y) throws IOException {
        xdotool(moveTo(x, y) + "click 1");
    }

    public void doubleClick(double x, double y) throws IOException {
        xdotool(moveTo(x, y) + "click --repeat 2 --delay 20 1");
    }

    public void rightClick(double x, double y) throws IOException {
        xdotool(moveTo(x, y) + "click 3");
    }

    public void wheelUp(double x, double y, int notches) throws IOException {
        xdotool(moveTo(x, y) + "click --repeat " + notches + " --delay 10 4");
    }

    public void drag(double x, double y, double toX, double toY) throws IOException {
        xdotool(moveTo(x, y) + "mousedown 1 " + moveTo((x + toX) / 2, (y + toY) / 2) + moveTo(toX, toY) + "mouseup 1");
    }

    /** Waits until the window passes the check. */
    public void sees(ThrowingConsumer<Pixels> check) {
        Patience.eventually(() -> check.accept(desktop.wall()));
    }

    /** Waits until a square grid shows the {@link Cards} of these numbers. */
    public void seesCards(int... cards) {
        sees(window -> {
            for (int tile = 0; tile < cards.length; tile++) {
                window.tile(tile, cards.length)
                        .picture(Cards.ASPECT)
                        .part(0.3, 0.3, 0.7, 0.55)
                        .assertColour(Cards.colour(cards[tile]));
            }
        });
    }

    private String moveTo(double x, double y) {
        return "mousemove --window " + window + " " + Math.round(x * WIDTH) + " " + Math.round(y * HEIGHT) + " ";
    }

    private void xdotool(String commands) throws IOException {
        desktop.run(("xdotool " + commands).strip().split(" "));
    }
}
