package dev.camwall.client.app;

import java.util.Objects;

/** The program's version, from its jar. */
public final class Version {
    public static final String NUMBER =
            Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");

    private Version() {}
}
