package dev.camwall.client.station;

import dev.camwall.client.steer.Hand;
import dev.camwall.client.steer.MountStatus;
import dev.camwall.client.steer.Obstacle;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.View;
import dev.camwall.media.stream.StreamFault;

/** Carries out one screen's commands about steering, or says why not. Wall thread. */
record PtzCommands(View view, WallServices services, Notices notices) {
    void toggle() {
        String name = view.selectedCamera();
        if (name == null) {
            notices.confirm("Select a camera first");
        } else if (view.steeredCamera() != null) {
            view.apply(Command.Action.STEER);
            notices.confirm("Steering ended");
        } else if (isLive(name)) {
            MountStatus camera = services.mounts().status(name);
            Obstacle obstacle = camera.obstacle();
            if (obstacle == null) {
                view.apply(Command.Action.STEER);
                notices.confirm("Steering " + name + "; P ends it");
            } else {
                refuse(name, obstacle);
            }
        }
    }

    /** A stop is never held back, and needs no excuse. */
    void apply(Command.Ptz command) {
        if (command instanceof Command.Move move && move.velocity().isStill()) {
            services.mounts().apply(command, Hand.OPERATOR);
        } else if (isLive(command.camera())) {
            services.mounts().apply(command, Hand.OPERATOR).ifPresent(obstacle -> refuse(command.camera(), obstacle));
        }
    }

    private boolean isLive(String camera) {
        boolean replaying = view.isSelectedReplaying() && camera.equals(view.selectedCamera());
        if (replaying) {
            notices.confirm("A replay cannot be steered; R returns to live");
        }
        return !replaying;
    }

    private void refuse(String camera, Obstacle obstacle) {
        StreamFault trouble = services.mounts().status(camera).trouble();
        if (obstacle == Obstacle.UNREACHABLE && trouble != null) {
            notices.warn(camera + " cannot be steered: " + trouble.cause().words());
        } else {
            notices.confirm(camera + ": " + obstacle.words());
        }
    }

    /** Call in each round, before the view advances. A reload may have masked the steered camera. */
    void advance() {
        String camera = view.steeredCamera();
        if (camera != null && !services.mounts().status(camera).isSteerable()) {
            view.apply(Command.Action.STEER);
        }
        view.setTurned(services.mounts().inUse());
    }
}
