package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Command.SetReadout.Readout;
import dev.camwall.client.command.Sender;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.geometry.Size;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Scene;
import dev.camwall.renderer.scene.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Opens every panel that the keys and the mouse reach, with no list of them: it presses each key, and then points at
 * and clicks each text and icon that it has not met before. So a new panel is taken in as soon as it can be reached.
 */
final class ControlsWalk {
    private static final int DEEPEST = 5;
    private static final int MOST_CLICKS = 1500;

    private final LoopRig rig;
    private final Consumer<Scene> onScene;
    private final Set<String> met = new HashSet<>();
    /** Each leads from the plain wall to something that is still to be looked at. */
    private final Deque<List<Input>> ways = new ArrayDeque<>();

    ControlsWalk(LoopRig rig, Consumer<Scene> onScene) {
        this.rig = rig;
        this.onScene = onScene;
    }

    /** {@code prepare} brings back what a click may have used up, such as an open alarm. */
    void run(Runnable prepare) {
        rig.drawsAfterEachRound = false;
        Size size = rig.scene().size();
        for (int quarter = 0; quarter < 4; quarter++) {
            Input onTile = new Input.Moved(
                    size.width() * (1 + quarter % 2 * 2) / 4, size.height() * (1 + quarter / 2 * 2) / 4);
            ways.add(List.of(onTile));
            ways.add(List.of(onTile, new Input.Clicked(true, true), new Input.Clicked(true, false)));
        }
        for (Input.Key key : Input.Key.values()) {
            boolean control = key == Input.Key.L;
            ways.add(List.of(new Input.Pressed(key, false, control, false)));
        }
        "abcdfghijklmnopqrtuvwxyz".chars().forEach(key -> ways.add(List.of(new Input.Typed(key, key, false))));
        for (int clicks = 0; !ways.isEmpty(); clicks++) {
            if (clicks > MOST_CLICKS) {
                throw new AssertionError("The walk does not end. Some text must differ each time it is drawn.");
            }
            closeAll();
            prepare.run();
            follow(ways.remove());
        }
    }

    private void closeAll() {
        Input escape = new Input.Pressed(Input.Key.ESCAPE, false, false, false);
        List.of(escape, escape, escape, escape).forEach(rig.screen().operator);
        // An installer's readouts lie over whatever is there.
        Arrays.stream(Readout.values())
                .filter(readout -> readout != Readout.CLOCK)
                .forEach(readout -> {
                    var unused = rig.wall.send(new Command.SetReadout(1, readout, false), Sender.HTTP);
                });
        rig.send(new Command.Reset(1));
    }

    /** With no round between them, which is most of the walk's time. */
    private void give(List<Input> inputs) {
        inputs.forEach(rig.screen().operator);
        rig.settle();
    }

    private void follow(List<Input> way) {
        // Before the last click, the pointer shows a tip.
        int click = way.size() > 2 ? way.size() - 2 : way.size();
        give(way.subList(0, click));
        rig.step();
        onScene.accept(rig.scene());
        give(way.subList(click, way.size()));
        rig.pass(100);
        onScene.accept(rig.scene());
        if (way.size() < 3 * DEEPEST) {
            targets().forEach((name, area) -> {
                if (met.add(name)) {
                    List<Input> longer = new ArrayList<>(way);
                    longer.add(new Input.Moved(area.x() + area.width() / 2, area.y() + area.height() / 2));
                    longer.addAll(List.of(new Input.Clicked(false, true), new Input.Clicked(false, false)));
                    ways.add(longer);
                }
            });
        }
    }

    /** By names that stay the same as time passes. */
    private Map<String, Rect> targets() {
        Map<String, Rect> targets = new LinkedHashMap<>();
        DrawnText.in(rig.scene()).stream()
                .filter(text -> !text.isCovered(text.ink()))
                .forEach(text ->
                        targets.put(text.words().replaceAll("[^\\p{L}]+", " ").strip(), text.ink()));
        rig.shapes()
                .filter(Shape.Symbol.class::isInstance)
                .map(Shape.Symbol.class::cast)
                .forEach(symbol ->
                        targets.put(symbol.icon() + " " + symbol.area().x(), symbol.area()));
        return targets;
    }
}
