package dev.camwall.protocol.lockout;

import java.util.concurrent.atomic.AtomicBoolean;

/** One stream's standing with its device. The fields are guarded by the device login's lock. */
public final class GuardedStream {
    /** How the stream's latest login ended. A turn goes to the earliest of these first. */
    enum History {
        CLEAN,
        UNANSWERED,
        REFUSED
    }

    final DeviceLogin deviceLogin;
    final RefusalCount refusals = new RefusalCount();
    History history = History.CLEAN;
    /** Its service may have users of its own, and has never taken this login. */
    boolean mayHaveOtherUsers;

    boolean everAsked;
    long askedNanos;
    long refusedNanos;

    GuardedStream(DeviceLogin deviceLogin) {
        this.deviceLogin = deviceLogin;
    }

    /** For ONVIF, whose users some makers keep apart: its refusals then do not lock out a login that video accepts. */
    public void allowForOtherUsers() {
        deviceLogin.allowForOtherUsers(this);
    }

    /** Shared by the device's streams, so that its second and last try goes to the hash that has not been refused. */
    public AtomicBoolean prefersMd5() {
        return deviceLogin.prefersMd5;
    }

    /** Throws a {@code FaultException} that tells when the next try is, if the login must not be sent now. */
    public void requireUnlocked() {
        deviceLogin.requireUnlocked(this, false);
    }

    /**
     * Makes the ticket of one connection.
     *
     * @param wake tells a waiting connection to ask again; it runs on any thread under a lock, so it only hands over
     */
    public LoginTicket ticket(Runnable wake) {
        return new LoginTicket(this, wake);
    }
}
