package dev.camwall.simulator.stream;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** What a fault does to a stream: when frames leave, what is in them, and how fast the camera's clock runs. */
public final class Impairment {
    public static final Impairment NONE = pacing(Paces.Live::new);
    public static final Impairment SILENT = pacing(Paces.Silent::new);
    public static final Impairment BACKED_UP = pacing(Paces.Held::new);
    public static final Impairment SLOW_LINK = pacing(Paces.Trickle::new);
    public static final Impairment LAGGING = pacing(Paces.Lagging::new);
    public static final Impairment HUGE_FRAME = pacing(Paces.Endless::new);
    public static final Impairment SLOW_CLOCK = clock(2.0 / 3);
    public static final Impairment FAST_CLOCK = clock(1.5);
    public static final Impairment CLOCK_JUMPS = editing(Edits::jumpClock);
    public static final Impairment NO_KEY_FRAMES = editing(Edits::leaveOutKey);
    public static final Impairment PACKET_LOSS = editing(Edits::losePacket);
    public static final Impairment DAMAGE = editing(Edits::damage);
    public static final Impairment SKIPPED_PICTURES = editing(Edits::skipPicture);
    public static final Impairment HUGE_PICTURE = editing(Edits::declareHugePicture);
    public static final Impairment FROZEN = replacing(Edits::freeze);
    public static final Impairment FEW_PICTURES = replacing(Edits::keepFew);

    final Supplier<Pace> pace;
    final UnaryOperator<Frame> edit;
    /** The edit outlasts its fault until a key frame, as the frames before that refer to pictures never sent. */
    final boolean endsAtKeyFrame;

    private final double clockRate;

    private Impairment(Supplier<Pace> pace, UnaryOperator<Frame> edit, boolean endsAtKeyFrame, double clockRate) {
        this.pace = pace;
        this.edit = edit;
        this.endsAtKeyFrame = endsAtKeyFrame;
        this.clockRate = clockRate;
    }

    public double clockRate() {
        return clockRate;
    }

    private static Impairment pacing(Supplier<Pace> pace) {
        return new Impairment(pace, UnaryOperator.identity(), false, 1);
    }

    private static Impairment clock(double rate) {
        return new Impairment(Paces.Live::new, UnaryOperator.identity(), false, rate);
    }

    private static Impairment editing(UnaryOperator<Frame> edit) {
        return new Impairment(Paces.Live::new, edit, false, 1);
    }

    private static Impairment replacing(UnaryOperator<Frame> edit) {
        return new Impairment(Paces.Live::new, edit, true, 1);
    }
}
