package dev.camwall.client.command;

import dev.camwall.media.base.Named;

/**
 * Who gave a command.
 *
 * @param screen at which an operator sits, or 0
 */
public record Sender(Kind kind, int screen) {
    public static final Sender HTTP = new Sender(Kind.HTTP, 0);
    public static final Sender MQTT = new Sender(Kind.MQTT, 0);
    public static final Sender MQTT_GROUP = new Sender(Kind.MQTT_GROUP, 0);
    public static final Sender EMBEDDING = new Sender(Kind.EMBEDDING, 0);
    public static final Sender CAMERA = new Sender(Kind.CAMERA, 0);

    /** The way by which it came. */
    public enum Kind {
        OPERATOR,
        HTTP,
        MQTT,
        /** On a topic that other walls have heard too. */
        MQTT_GROUP,
        EMBEDDING,
        /** One of its own events. */
        CAMERA
    }

    public static Sender operatorAt(int screen) {
        return new Sender(Kind.OPERATOR, screen);
    }

    /** For the history's {@code by}. */
    public String words() {
        return isOperator() ? "screen " + screen : Named.idOf(kind);
    }

    public boolean isOperator() {
        return kind == Kind.OPERATOR;
    }
}
