package dev.camwall.protocol.rtp;

/** Gives each packet its time of capture in place of its time of arrival, so that its unit bears that in any codec. */
public final class DatingDepacketizer implements Depacketizer {
    private final Depacketizer next;
    private final CaptureClock clock;
    private final int clockRate;

    /** Takes ownership of {@code next}. */
    public DatingDepacketizer(Depacketizer next, CaptureClock clock, int clockRate) {
        this.next = next;
        this.clock = clock;
        this.clockRate = clockRate;
    }

    @Override
    public void onPacket(RtpPacket packet) {
        packet.redate(clock.captureNanos(packet, clockRate));
        next.onPacket(packet);
    }

    @Override
    public void onGap() {
        next.onGap();
    }

    @Override
    public void close() {
        next.close();
    }
}
