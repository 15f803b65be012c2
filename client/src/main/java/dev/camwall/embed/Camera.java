package dev.camwall.embed;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.remote.WallJson;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Whichever camera of a wall has a name. Once none has it, all but {@link #name} throw. */
public final class Camera {
    /** What its tile, the HTTP API and the metrics say of a camera. */
    public enum State {
        /** It has no picture yet, and no fault. */
        CONNECTING,
        /** The picture on the screen is of the present. */
        LIVE,
        /** It is connected, but the picture on the screen is old, or there is none. */
        STALE,
        /** It cannot be reached, or has been silent for seconds. */
        OFFLINE,
        /** It refuses the login. */
        UNAUTHORIZED,
        /** It is on no screen, and was well when last checked. */
        IDLE;

        static State of(CameraStatus status) {
            return switch (status.state()) {
                case CONNECTING -> CONNECTING;
                case LIVE -> LIVE;
                case STALE -> STALE;
                case OFFLINE -> OFFLINE;
                case UNAUTHORIZED -> UNAUTHORIZED;
                case IDLE -> IDLE;
            };
        }
    }

    private final Session session;
    private final String name;

    Camera(Session session, String name) {
        this.session = session;
        this.name = name;
    }

    /** {@return the name, without blanks around it} */
    public String name() {
        return name;
    }

    /** {@return the present state} */
    public State state() {
        return State.of(status());
    }

    /** {@return why it is stale, offline or unauthorized, in words with no secret} */
    public Optional<String> error() {
        return Optional.ofNullable(status().verdict().error());
    }

    /** {@return the text of its open alarm} */
    public Optional<String> alarm() {
        return session.read(wall -> Optional.ofNullable(Outline.alarmsOf(wall).get(wall.camera(name))));
    }

    private CameraStatus status() {
        return session.read(wall -> {
            String known = wall.camera(name);
            return wall.cameras().stream()
                    .filter(camera -> camera.name().equals(known))
                    .findFirst()
                    .orElseThrow();
        });
    }

    /**
     * Takes a fresh picture, also of a camera on no screen. That may take seconds.
     *
     * @return the picture at the camera's own size, with its privacy masks and no effects
     */
    public Picture picture() {
        return session.picture(app -> app.facade().photograph(name));
    }

    /**
     * Raises an alarm, or adds to the open one.
     *
     * @param text for the operator, of at most 200 characters
     * @param priority from 0 to 100; the highest comes first
     * @return false if the camera is snoozed, or alarms are not armed at this hour
     */
    public boolean raiseAlarm(String text, int priority) {
        ObjectNode call =
                fields().put("text", Objects.requireNonNull(text, "text")).put("priority", priority);
        return List.of("raised", "merged").contains(session.order("alarm", call).result());
    }

    /**
     * Ends its alarm, as the operator would.
     *
     * @return false if it had none
     */
    public boolean acknowledge() {
        return session.order("acknowledge", fields()).result().equals("acknowledged");
    }

    /**
     * Ends its alarm, and lets it raise none for a while.
     *
     * @param length zero ends a snooze
     */
    public void snooze(Duration length) {
        session.order("snooze", fields().put("duration", length.toMillis() + "ms"));
    }

    /**
     * Turns an ONVIF camera for a second. Call again to go on, or with three zeros to stop.
     *
     * @param pan a speed from -1, to the left, to 1
     * @param tilt from -1, downwards, to 1
     * @param zoom from -1, outwards, to 1
     */
    public void move(double pan, double tilt, double zoom) {
        session.order("ptz", fields().put("pan", pan).put("tilt", tilt).put("zoom", zoom));
    }

    /** {@return the names of its presets, which are none until it has answered} */
    public List<String> presets() {
        return session.read(wall -> List.copyOf(wall.mount(name).presets()));
    }

    /**
     * Sends an ONVIF camera to a preset.
     *
     * @param preset one of {@link #presets}
     */
    public void goToPreset(String preset) {
        session.order("ptz", fields().put("preset", Objects.requireNonNull(preset, "preset")));
    }

    /**
     * Saves the video that is in memory to the evidence folder. A camera with a privacy mask has no clips, and nor has
     * a {@link FrameSource}.
     *
     * @return the names of the files in that folder
     */
    public List<String> saveClip() {
        return session.order("clip", fields()).files();
    }

    private ObjectNode fields() {
        return WallJson.object().put("camera", name);
    }

    /** {@return the name} */
    @Override
    public String toString() {
        return name;
    }
}
