package dev.camwall.client.ui;

import dev.camwall.client.command.Command;
import dev.camwall.client.steer.MountStatus;
import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.Pointer;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Shortcut;
import dev.camwall.client.view.Pane;
import dev.camwall.media.control.Velocity;
import dev.camwall.renderer.input.Input;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What keys and mouse do in the steering mode, and the joystick at any time. Whatever it leaves acts as usual. */
final class Steering {
    private final Pointer pointer;
    private final Actions out;
    private final Grip grip = new Grip();
    private final Pilot pilot;

    Steering(Pointer pointer, Actions out) {
        this.pointer = pointer;
        this.out = out;
        pilot = new Pilot(grip, out);
    }

    /** Of every input, also while a popup is open. */
    void hear(Input input, ScreenState screenState) {
        grip.hear(input, screenState.nowNanos());
    }

    /** False for input that is not about steering. */
    boolean take(Input input, ScreenState screenState) {
        if (input instanceof Input.Pushed) {
            // Once for each push, so that a camera that cannot be steered is not asked again and again.
            if (grip.isStickPushed() && !begin(screenState)) {
                letGo();
            }
            return true;
        } else if (input instanceof Input.StickButton button) {
            if (begin(screenState)) {
                goTo(button.number(), out.latest().get());
            }
            return true;
        }
        MountStatus camera = screenState.steered();
        Optional<ScreenState.Spot> tile = screenState.with(Pane.Trait.STEERED);
        if (camera == null || tile.isEmpty()) {
            return false;
        } else if (input instanceof Input.Pressed key) {
            return camera.turns()
                    && !key.control()
                    && hold(key, direction(key.key()), key.shift(), key.repeat(), screenState);
        } else if (input instanceof Input.Typed typed) {
            return type(typed, camera, screenState);
        }
        return takeMouse(input, camera, tile.get(), screenState);
    }

    /** A joystick needs no key to begin the mode. */
    private boolean begin(ScreenState screenState) {
        if (screenState.steered() == null) {
            if (screenState.view().selectedCamera() == null
                    && screenState.tiles().size() == 1) {
                out.accept(new Command.Select(screenState.tiles().get(0).id()));
            }
            out.run(Shortcut.STEER);
        }
        return out.latest().get().steered() != null;
    }

    private boolean takeMouse(Input input, MountStatus camera, ScreenState.Spot tile, ScreenState screenState) {
        boolean onTile = tile.bounds().contains(pointer.x, pointer.y);
        if (input instanceof Input.Scrolled wheel && camera.zooms() && (onTile || grip.isPointing())) {
            grip.turnWheel(wheel.notches(), screenState.nowNanos());
            return true;
        } else if ((input instanceof Input.Clicked && camera.turns() && onTile)
                || (input instanceof Input.Moved && grip.isPointing())) {
            grip.point(tile.bounds(), pointer.x, pointer.y);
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

    private boolean type(Input.Typed typed, MountStatus camera, ScreenState screenState) {
        int character = typed.codePoint();
        if (character == '+' || character == '=' || character == '-') {
            return camera.zooms()
                    && hold(typed, new Velocity(0, 0, character == '-' ? -1 : 1), false, typed.repeat(), screenState);
        }
        // A French keyboard has its digits behind Shift.
        int digit = (character >= '0' && character <= '9' ? character : typed.onUsKeyboard()) - '0';
        if (digit < 0 || digit > 9 || character == '?' || character == '/') {
            return false;
        }
        if (!typed.repeat()) {
            goTo(digit == 0 ? 10 : digit, screenState);
        }
        return true;
    }

    /** A key that was down before the mode began, or through a stop, only repeats, and so moves nothing. */
    private boolean hold(
            Input stroke, @Nullable Velocity direction, boolean fast, boolean repeat, ScreenState screenState) {
        if (direction != null && !repeat) {
            grip.press(stroke, direction, fast, screenState.nowNanos());
        }
        return direction != null;
    }

    private void goTo(int number, ScreenState screenState) {
        MountStatus camera = screenState.steered();
        if (camera != null && number <= camera.presets().size()) {
            letGo();
            out.accept(new Command.GoTo(camera.camera(), camera.presets().get(number - 1)));
        } else if (camera != null) {
            out.notices().confirm(camera.camera() + " has no preset " + number);
        }
    }

    /** Call after each input and in each round. */
    void follow(ScreenState screenState) {
        pilot.follow(screenState.steered(), screenState.nowNanos());
    }

    boolean isMoving() {
        return pilot.isMoving();
    }

    boolean isPointing() {
        return grip.isPointing();
    }

    void letGo() {
        pilot.letGo();
    }
}
