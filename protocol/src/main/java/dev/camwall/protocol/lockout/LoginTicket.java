package dev.camwall.protocol.lockout;

/** One connection's dealings with the guard. The fields are guarded by the device login's lock. */
public final class LoginTicket implements AutoCloseable {
    final GuardedStream stream;
    final Runnable wake;
    boolean accepted;
    int refusalsInARow;
    long sentNanos;

    LoginTicket(GuardedStream stream, Runnable wake) {
        this.stream = stream;
        this.wake = wake;
    }

    /**
     * Asks to send the login. After true, report the verdict. After false, ask again when woken and a few times a
     * second. Throws a {@code FaultException} while the login is locked.
     *
     * @param onlyNonceWasStale whether the device said so of this connection's last try
     */
    public boolean maySend(boolean onlyNonceWasStale) {
        return stream.deviceLogin.maySend(this, onlyNonceWasStale);
    }

    /** Whether a session that is already playing may go on sending the login. It never waits for a turn. */
    public boolean mayKeepAlive() {
        return stream.deviceLogin.mayKeepAlive();
    }

    public void onAccepted() {
        stream.deviceLogin.onAccepted(this);
    }

    public void onRefused() {
        stream.deviceLogin.onRefused(this);
    }

    /** The device refuses the login on a session that it once accepted, and not merely for an old nonce. */
    public void onRevoked() {
        stream.deviceLogin.onRevoked();
    }

    /** The reply, such as a 404 or a 503, says nothing of the login. */
    public void onNoVerdict() {
        stream.deviceLogin.endTurn(this);
    }

    /** The stream itself is granted, which a login that is good for the device does not imply. */
    public void onServed() {
        stream.deviceLogin.onServed(stream);
    }

    /** The connection has ended. */
    @Override
    public void close() {
        stream.deviceLogin.onClosed(this);
    }
}
