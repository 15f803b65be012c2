package dev.camwall.simulator.stream;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** What a fault does to a stream: when frames leave, what is in them, and how fast the camera's clock runs. */
public final class Impairment {
    public static final Impairment NONE = pacing(SendPolicies.Live::new);
    public static final Impairment SILENT = pacing(SendPolicies.Silent::new);
    public static final Impairment BACKED_UP = pacing(SendPolicies.Held::new);
    public static final Impairment SLOW_LINK = pacing(SendPolicies.Trickle::new);
    public static final Impairment LAGGING = pacing(SendPolicies.Lagging::new);
    public static final Impairment HUGE_FRAME = pacing(SendPolicies.Endless::new);
    public static final Impairment SLOW_CLOCK = clock(2.0 / 3);
    public static final Impairment FAST_CLOCK = clock(1.5);
    public static final Impairment CLOCK_JUMPS = editing(FrameEdits::jumpClock);
    public static final Impairment NO_KEY_FRAMES = editing(FrameEdits::leaveOutKey);
    public static final Impairment PACKET_LOSS = editing(FrameEdits::losePacket);
    public static final Impairment DAMAGE = editing(FrameEdits::damage);
    public static final Impairment SKIPPED_PICTURES = editing(FrameEdits::skipPicture);
    public static final Impairment HUGE_PICTURE = editing(FrameEdits::declareHugePicture);
    public static final Impairment FROZEN = replacing(FrameEdits::freeze);
    public static final Impairment FEW_PICTURES = replacing(FrameEdits::keepFew);

    final Supplier<SendPolicy> policy;
    final UnaryOperator<OutgoingFrame> edit;
    /** The edit outlasts its fault until a key frame, as the frames before that refer to pictures never sent. */
    final boolean endsAtKeyFrame;

    private final double clockRate;

    private Impairment(
            Supplier<SendPolicy> policy, UnaryOperator<OutgoingFrame> edit, boolean endsAtKeyFrame, double clockRate) {
        this.policy = policy;
        this.edit = edit;
        this.endsAtKeyFrame = endsAtKeyFrame;
        this.clockRate = clockRate;
    }

    public double clockRate() {
        return clockRate;
    }

    private static Impairment pacing(Supplier<SendPolicy> policy) {
        return new Impairment(policy, UnaryOperator.identity(), false, 1);
    }

    private static Impairment clock(double rate) {
        return new Impairment(SendPolicies.Live::new, UnaryOperator.identity(), false, rate);
    }

    private static Impairment editing(UnaryOperator<OutgoingFrame> edit) {
        return new Impairment(SendPolicies.Live::new, edit, false, 1);
    }

    private static Impairment replacing(UnaryOperator<OutgoingFrame> edit) {
        return new Impairment(SendPolicies.Live::new, edit, true, 1);
    }
}
