package dev.camwall.embed;

import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.command.Command;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whichever camera of a wall has a name. Once none has it, all but {@link #name} throw. Two are equal if they have the
 * same wall and name.
 */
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

    /** What has been done to a camera. */
    public enum Tampering {
        /** Something hides much of the view, or a light dazzles the camera. */
        COVERED,
        /** The view has lost its fine detail. */
        BLURRED,
        /** The camera looks elsewhere. */
        MOVED;

        static Optional<Tampering> of(CameraStatus status) {
            return Optional.ofNullable(status.attention().tampered()).map(state -> switch (state) {
                case COVERED -> COVERED;
                case BLURRED -> BLURRED;
                case MOVED -> MOVED;
            });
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

    /**
     * Tells whether the wall counts it as down. That also holds for a camera whose picture has frozen or that keeps
     * dropping out, though its state may be live.
     *
     * @return the cause in a few words, or nothing for a camera that is well
     */
    public Optional<String> outage() {
        return Optional.of(status()).filter(CameraStatus::countsAsDown).map(CameraStatus::outageCause);
    }

    /** {@return whether something moves in its picture, or nothing while it is not watched} */
    public Optional<Boolean> active() {
        return Optional.ofNullable(status().attention().active());
    }

    /** {@return what has been done to it, until its view is back or the new one is accepted} */
    public Optional<Tampering> tampered() {
        return Tampering.of(status());
    }

    /**
     * Makes what it shows now its normal view.
     *
     * @return false if it was not tampered with
     */
    public boolean acceptView() {
        return session.send(() -> new Command.AcceptView(name)).result().equals("accepted");
    }

    /** {@return the texts of its open alarms, the most urgent first, with "; " between them} */
    public Optional<String> alarm() {
        return session.read(wall ->
                Optional.ofNullable(Outline.alarmsOf(wall).get(wall.camera(name).name())));
    }

    private CameraStatus status() {
        return session.read(wall -> wall.camera(name));
    }

    /**
     * Takes a fresh picture, also of a camera on no screen. That may take seconds.
     *
     * @return the picture at the camera's own size, with its privacy masks and no effects
     */
    public Picture picture() {
        return session.picture(app -> app.wall().cameraPicture(name));
    }

    /**
     * Raises an alarm, or repeats an open one that has the same text and no lower priority.
     *
     * @param text for the operator, of at most 200 characters
     * @param priority from 0 to 100; the highest comes first
     * @return false if the camera is snoozed, or alarms are not armed at this hour
     */
    public boolean raiseAlarm(String text, int priority) {
        Objects.requireNonNull(text, "text");
        return List.of("raised", "merged")
                .contains(session.send(() -> new Command.Raise(name, text, priority, null, null, null))
                        .result());
    }

    /**
     * Acknowledges all its open alarms.
     *
     * @return false if it had none
     */
    public boolean acknowledge() {
        return session.send(() -> new Command.Acknowledge(name)).result().equals("acknowledged");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Camera camera && session.equals(camera.session) && name.equals(camera.name);
    }

    @Override
    public int hashCode() {
        return Objects.hash(session, name);
    }

    /** {@return the name} */
    @Override
    public String toString() {
        return name;
    }
}
