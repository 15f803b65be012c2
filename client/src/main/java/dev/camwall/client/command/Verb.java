package dev.camwall.client.command;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Offers a command to other programs. Its HTTP routes, its MQTT name and its OpenAPI description follow from this and
 * from its {@link Field}s. Commands that share a name are told apart by which fields are given.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Verb {
    /** What the HTTP reply holds. */
    enum Gives {
        RESULT,
        VIEW,
        SCREEN,
        TIME
    }

    String name();

    /** Each is a method and a path. A level in braces gives the field of that name. */
    String[] routes();

    String summary();

    /** A request's body. */
    String example() default "";

    Gives gives() default Gives.RESULT;
}
