package dev.camwall.simulator.login;

/** An account on a device. Every user may watch. */
public record User(String name, String password, boolean maySteer) {
    /** Leaves out the password. */
    @Override
    public String toString() {
        return name;
    }
}
