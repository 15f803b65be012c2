package dev.camwall.client.command;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A part of a command that other programs may give, under its own name. A part with none of these is null for them. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Field {
    /** Whether it may be left out. A null counts as that, unless noted. */
    enum Need {
        REQUIRED,
        OPTIONAL,
        /** At least one of the fields with this need or the next must be given. */
        SOME,
        /** A null has a meaning, and counts as given. */
        SOME_OR_NULL
    }

    Need need() default Need.REQUIRED;

    /** Of a number that is left out. */
    int usual() default 0;

    /** Of a whole number, whose least is 0. */
    int most() default 9999;

    /** How far from 0 a number with a fraction may be, either way. */
    int reach() default 1;
}
