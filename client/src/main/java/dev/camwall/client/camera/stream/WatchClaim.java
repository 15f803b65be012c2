package dev.camwall.client.camera.stream;

/** A camera's wish to be decoded while it is on no screen, so that it can be watched. Wall thread. */
public final class WatchClaim {
    boolean wanted;
    boolean raisesAlarms;

    /** Whether nothing else has it decoded, and video arrives. */
    boolean isExtra;

    /** How many workers its stream keeps busy, or 0 if it has never played. */
    double cost;

    boolean granted;
    long grantedNanos;

    /** With {@code alarms}, what is seen may raise one. */
    public void configure(boolean wants, boolean alarms) {
        wanted = wants;
        raisesAlarms = alarms;
        granted &= wants;
    }

    public boolean isGranted() {
        return granted;
    }
}
