package dev.camwall.simulator.ptz;

import java.time.Duration;
import java.util.Optional;

/** A valid order from a user who may steer, whether or not the camera obeyed it. */
public sealed interface PtzOrder {
    /** ContinuousMove. */
    record Move(Ptz velocity, Optional<Duration> timeout) implements PtzOrder {}

    record Stop(boolean panTilt, boolean zoom) implements PtzOrder {}

    record GotoPreset(String token) implements PtzOrder {}

    /** AbsoluteMove, or GotoHomePosition. */
    record GotoPosition(Ptz position) implements PtzOrder {}
}
