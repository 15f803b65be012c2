package dev.camwall.embed;

import java.util.Optional;

/**
 * Hears how a wall stands when it is added, and then of each change in order.
 *
 * <p>Each listener is called on a thread of its own. It may take its time, send commands and close the wall. What it
 * throws is logged, and it hears the next change. One that falls 256 changes behind misses some, but always comes to
 * hear the present state. Every method does nothing by default, as will those of later releases.
 */
public interface WallListener {
    /**
     * A camera is new, or its state has changed.
     *
     * @param camera its name
     * @param state the new one
     */
    default void onCameraState(String camera, Camera.State state) {}

    /**
     * A camera has left the wall, by a command or a reload.
     *
     * @param camera its name
     */
    default void onCameraRemoved(String camera) {}

    /**
     * Something has begun to move in a camera's picture, or is no longer seen to.
     *
     * @param camera its name
     * @param active false also when the camera is no longer watched
     */
    default void onActivity(String camera, boolean active) {}

    /**
     * A camera has been covered, blurred or moved, or that is over.
     *
     * @param camera its name
     * @param state empty when it is over
     */
    default void onTampering(String camera, Optional<Camera.Tampering> state) {}

    /**
     * An alarm has been raised, or its text has changed.
     *
     * @param camera its name
     * @param text what the operator reads
     */
    default void onAlarm(String camera, String text) {}

    /**
     * A camera's alarm is over, whoever ended it.
     *
     * @param camera its name
     */
    default void onAlarmEnded(String camera) {}

    /**
     * A screen is new, or has another layout or enlarged camera.
     *
     * @param screen counted from 1
     * @param layout its name
     * @param enlargedCamera the name of the one that fills the screen, if one does
     */
    default void onView(int screen, String layout, Optional<String> enlargedCamera) {}

    /**
     * The wall has closed. This is the last call.
     *
     * @param failure empty if the program or the operator closed it
     */
    default void onClosed(Optional<CamwallException> failure) {}
}
