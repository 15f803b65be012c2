package dev.camwall.client.ui;

import dev.camwall.client.steer.Grip;
import dev.camwall.client.steer.MountStatus;
import dev.camwall.client.steer.Pilot;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.Pane;
import dev.camwall.media.control.Velocity;
import dev.camwall.renderer.input.Input;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What keys and mouse do in the steering mode, and the joystick at any time. Whatever it leaves acts as usual. */
final class Steering {
    private final Pointer pointer;
    private final Notices notices;
    private final Consumer<Command> out;
    private final Grip grip = new Grip();
    private final Pilot pilot;

    Steering(Pointer pointer, Notices notices, Consumer<Command> out) {
        this.pointer = pointer;
        this.notices = notices;
        this.out = out;
        pilot = new Pilot(grip, out);
    }

    /** Of every input, also while a popup is open. */
    void hear(Input input, Sight sight) {
        grip.hear(input, sight.nowNanos());
    }

    /** False for input that is not about steering. */
    boolean take(Input input, Sight sight) {
        if (input instanceof Input.Pushed) {
            // Once for each push, so that a camera that cannot be steered is not asked again and again.
            if (grip.isStickPushed() && !begin(sight)) {
                letGo();
            }
            return true;
        } else if (input instanceof Input.StickButton button) {
            if (begin(sight)) {
                goTo(button.number(), sight);
            }
            return true;
        }
        MountStatus camera = sight.steered();
        Optional<Sight.Spot> tile = sight.with(Pane.Trait.STEERED);
        if (camera == null || tile.isEmpty()) {
            return false;
        } else if (input instanceof Input.Pressed key) {
            return camera.turns()
                    && !key.control()
                    && hold(key, direction(key.key()), key.shift(), key.repeat(), sight);
        } else if (input instanceof Input.Typed typed) {
            return type(typed, camera, sight);
        }
        return takeMouse(input, camera, tile.get(), sight);
    }

    /** A joystick needs no key to begin the mode. */
    private boolean begin(Sight sight) {
        if (sight.steered() == null) {
            if (sight.view().selectedCamera() == null && sight.tiles().size() == 1) {
                out.accept(new Command.Select(sight.tiles().get(0).pane().slot()));
            }
            out.accept(Command.Action.STEER);
        }
        return sight.steered() != null;
    }

    private boolean takeMouse(Input input, MountStatus camera, Sight.Spot tile, Sight sight) {
        boolean onTile = tile.bounds().contains(pointer.x, pointer.y);
        if (input instanceof Input.Scrolled wheel && camera.zooms() && (onTile || grip.isPointing())) {
            grip.turnWheel(wheel.notches(), sight.nowNanos());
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

    private boolean type(Input.Typed typed, MountStatus camera, Sight sight) {
        int character = typed.codePoint();
        if (character == '+' || character == '=' || character == '-') {
            return camera.zooms()
                    && hold(typed, new Velocity(0, 0, character == '-' ? -1 : 1), false, typed.repeat(), sight);
        }
        // A French keyboard has its digits behind Shift.
        int digit = (character >= '0' && character <= '9' ? character : typed.onUsKeyboard()) - '0';
        if (digit < 0 || digit > 9 || character == '?' || character == '/') {
            return false;
        }
        if (!typed.repeat()) {
            goTo(digit == 0 ? 10 : digit, sight);
        }
        return true;
    }

    /** A key that was down before the mode began, or through a stop, only repeats, and so moves nothing. */
    private boolean hold(Input stroke, @Nullable Velocity direction, boolean fast, boolean repeat, Sight sight) {
        if (direction != null && !repeat) {
            grip.press(stroke, direction, fast, sight.nowNanos());
        }
        return direction != null;
    }

    private void goTo(int number, Sight sight) {
        MountStatus camera = sight.steered();
        if (camera != null && number <= camera.presets().size()) {
            letGo();
            out.accept(new Command.GoTo(camera.camera(), camera.presets().get(number - 1)));
        } else if (camera != null) {
            notices.confirm(camera.camera() + " has no preset " + number);
        }
    }

    /** Call after each input and in each round. */
    void follow(Sight sight) {
        pilot.follow(sight.steered(), sight.nowNanos());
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
