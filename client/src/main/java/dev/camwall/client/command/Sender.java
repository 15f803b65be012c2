package dev.camwall.client.command;

import dev.camwall.client.journal.Actor;
import dev.camwall.config.model.Role;
import dev.camwall.media.base.Named;

/**
 * Who gave a command.
 *
 * @param screen at which an operator sits, or 0
 * @param user empty if nobody has signed in
 */
public record Sender(Kind kind, int screen, String user, Role role) {
    public static final Sender HTTP = new Sender(Kind.HTTP, 0);
    public static final Sender MQTT = new Sender(Kind.MQTT, 0);
    public static final Sender MQTT_GROUP = new Sender(Kind.MQTT_GROUP, 0);
    public static final Sender EMBEDDING = new Sender(Kind.EMBEDDING, 0);
    public static final Sender CAMERA = new Sender(Kind.CAMERA, 0);
    public static final Sender FILE = new Sender(Kind.FILE, 0);

    /** The way by which it came. */
    public enum Kind {
        OPERATOR,
        HTTP,
        MQTT,
        /** On a topic that other walls have heard too. */
        MQTT_GROUP,
        EMBEDDING,
        /** One of its own events. */
        CAMERA,
        /** Whoever has written the wall's file with another program. */
        FILE
    }

    private Sender(Kind kind, int screen) {
        this(kind, screen, "", Role.OPERATOR);
    }

    public Sender as(String user, Role role) {
        return new Sender(kind, screen, user, role);
    }

    public static Sender operatorAt(int screen) {
        return new Sender(Kind.OPERATOR, screen);
    }

    /** For the history's {@code by}. */
    public String words() {
        String way = isOperator() ? "screen " + screen : Named.idOf(kind);
        return new Actor(user, way).words();
    }

    public boolean isOperator() {
        return kind == Kind.OPERATOR;
    }
}
