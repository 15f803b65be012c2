package dev.camwall.client.wall;

import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Icon;
import dev.camwall.renderer.scene.Shape;

/** Works the first screen as a touch screen can: no key, no wheel and no right button. It taps only what can be seen. */
record Finger(LoopRig rig) {
    private static final Input DOWN = new Input.Clicked(false, true);
    private static final Input UP = new Input.Clicked(false, false);

    void tap(int x, int y) {
        rig.on(new Input.Moved(x, y), DOWN, UP);
    }

    void tap(Rect area) {
        tap(area.x() + area.width() / 2, area.y() + area.height() / 2);
    }

    /** One after another, each the frontmost text that starts so. */
    void tap(String... labels) {
        for (String label : labels) {
            tap(find(label));
            // A screen keeps its last scene until the new tiles have their pictures.
            rig.pass(200);
        }
    }

    Rect find(String label) {
        return DrawnText.in(rig.scene()).stream()
                .filter(text -> text.words().startsWith(label) && !text.isCovered(text.ink()))
                .reduce((behind, front) -> front)
                .orElseThrow(() -> new AssertionError(
                        "No " + label + " among " + rig.words().toList()))
                .ink();
    }

    void tap(Icon icon) {
        tap(find(icon));
    }

    Rect find(Icon icon) {
        return rig.shapes()
                .filter(shape -> shape instanceof Shape.Symbol symbol && symbol.icon() == icon)
                .map(shape -> ((Shape.Symbol) shape).area())
                .reduce((behind, front) -> front)
                .orElseThrow(() -> new AssertionError(
                        "No " + icon + " among " + rig.words().toList()));
    }

    void hold(int x, int y) {
        rig.on(new Input.Moved(x, y), DOWN);
        rig.pass(700);
        rig.on(UP);
    }

    void drag(int x, int y, int toX, int toY) {
        rig.on(
                new Input.Moved(x, y),
                DOWN,
                new Input.Moved((x + toX) / 2, (y + toY) / 2),
                new Input.Moved(toX, toY),
                UP);
        rig.pass(500);
    }

    /** By its handle, which a first tap brings. */
    void openStatusLine(String handle) {
        tap(rig.scene().size().width() - 30, rig.scene().size().height() / 2 + 60);
        tap(handle);
    }
}
