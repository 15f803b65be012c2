package dev.camwall.client.ui;

import dev.camwall.client.camera.ptz.PtzStatus;
import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.KeyMeaning;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.ui.kit.ShownTile;
import dev.camwall.client.view.Pane;
import dev.camwall.media.control.Velocity;
import dev.camwall.renderer.input.Input;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What keys and mouse do in the steering mode, and the joystick at any time. Whatever it leaves acts as usual. */
final class Steering {
    private final Pointer pointer;
    private final Actions out;
    private final PtzInput ptzInput = new PtzInput();
    private final PtzRepeater repeater;

    Steering(Pointer pointer, Actions out) {
        this.pointer = pointer;
        this.out = out;
        repeater = new PtzRepeater(ptzInput, out);
    }

    /** Of every input, also while a popup is open. */
    void hear(Input input, ScreenState state) {
        ptzInput.hear(input, state.nowNanos());
    }

    /** False for input that is not about steering. */
    boolean take(Input input, ScreenState state) {
        if (input instanceof Input.Pushed) {
            // Once for each push, so that a camera that cannot be steered is not asked again and again.
            if (ptzInput.isStickPushed() && !begin(state)) {
                letGo();
            }
            return true;
        } else if (input instanceof Input.StickButton button) {
            if (begin(state)) {
                goTo(button.number(), out.latest().get());
            }
            return true;
        }
        PtzStatus camera = state.steered();
        Optional<ShownTile> tile = state.with(Pane.Trait.STEERED);
        if (camera == null || tile.isEmpty()) {
            return false;
        } else if (input instanceof Input.Pressed key) {
            return camera.turns()
                    && !key.control()
                    && hold(key, direction(key.key()), key.shift(), key.repeat(), state);
        } else if (input instanceof Input.Typed typed) {
            return type(typed, camera, state);
        }
        return takeMouse(input, camera, tile.get(), state);
    }

    /** A joystick needs no key to begin the mode. */
    private boolean begin(ScreenState state) {
        if (state.steered() == null) {
            if (state.view().selectedCamera() == null && state.tiles().size() == 1) {
                out.accept(new Command.Select(state.tiles().get(0).id()));
            }
            out.run(Shortcut.STEER);
        }
        return out.latest().get().steered() != null;
    }

    private boolean takeMouse(Input input, PtzStatus camera, ShownTile tile, ScreenState state) {
        boolean onTile = tile.bounds().contains(pointer.x, pointer.y);
        if (input instanceof Input.Scrolled wheel && camera.zooms() && (onTile || ptzInput.isPointing())) {
            ptzInput.turnWheel(wheel.notches(), state.nowNanos());
            return true;
        } else if ((input instanceof Input.Clicked && camera.turns() && onTile)
                || (input instanceof Input.Moved && ptzInput.isPointing())) {
            ptzInput.point(tile.bounds(), pointer.x, pointer.y);
            return true;
        }
        return false;
    }

    private static @Nullable Velocity direction(Input.Key key) {
        return switch (key) {
            case LEFT -> new Velocity(-1, 0, 0);
            case RIGHT -> new Velocity(1, 0, 0);
            case UP -> new Velocity(0, 1, 0);
            case DOWN -> new Velocity(0, -1, 0);
            default -> null;
        };
    }

    private boolean type(Input.Typed typed, PtzStatus camera, ScreenState state) {
        int character = KeyMeaning.of(typed);
        if (character == '+' || character == '=' || character == '-') {
            return camera.zooms()
                    && hold(typed, new Velocity(0, 0, character == '-' ? -1 : 1), false, typed.repeat(), state);
        }
        if (!KeyMeaning.isDigit(character)) {
            return false;
        }
        if (!typed.repeat()) {
            goTo(character == '0' ? 10 : character - '0', state);
        }
        return true;
    }

    /** A key that was down before the mode began, or through a stop, only repeats, and so moves nothing. */
    private boolean hold(Input stroke, @Nullable Velocity direction, boolean fast, boolean repeat, ScreenState state) {
        if (direction != null && !repeat) {
            ptzInput.press(stroke, direction, fast, state.nowNanos());
        }
        return direction != null;
    }

    private void goTo(int number, ScreenState state) {
        PtzStatus camera = state.steered();
        if (camera != null && number <= camera.presets().size()) {
            letGo();
            out.accept(new Command.GoTo(camera.camera(), camera.presets().get(number - 1)));
        } else if (camera != null) {
            out.notices()
                    .confirm(state.words().get("wall.steer.no_preset", "camera", camera.camera(), "number", number));
        }
    }

    /** Call after each input and in each round. */
    void follow(ScreenState state) {
        repeater.follow(state.steered(), state.nowNanos());
    }

    boolean isMoving() {
        return repeater.isMoving();
    }

    boolean isPointing() {
        return ptzInput.isPointing();
    }

    void letGo() {
        repeater.letGo();
    }
}
