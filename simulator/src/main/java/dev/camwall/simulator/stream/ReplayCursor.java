package dev.camwall.simulator.stream;

import dev.camwall.simulator.stream.Footage.Section;
import java.util.Optional;

/** Walks through footage in the order in which ONVIF's Streaming specification has it sent. Loop thread only. */
final class ReplayCursor {
    private static final int CLEAN_POINT = 0x80;
    private static final int END_OF_SECTION = 0x40;
    private static final int DISCONTINUITY = 0x20;
    private static final int TERMINAL = 0x10;

    /**
     * @param flags C, E, D and T of the replay extension
     * @param shown how many frames into the replay it is shown, with the gaps closed
     */
    record Step(long frame, int flags, long shown) {}

    private final Footage footage;
    private final CameraStream stream;
    private final ReplayOrder order;
    /** Forwards, the next frame to send. In reverse, the newest one that is left for the GOPs to come. */
    private long next;
    /** In reverse, what is left to send of the present GOP. */
    private long inGop = 1;

    private long gopLast;
    private long passed;
    private boolean started;

    ReplayCursor(Footage footage, CameraStream stream, ReplayOrder order) {
        this.footage = footage;
        this.stream = stream;
        this.order = order;
        next = order.from();
    }

    /** How many frames of the recording it has gone through, sent or not. */
    long passed() {
        return passed;
    }

    /** Empty when there is nothing more, or not yet. */
    Optional<Step> advance(long presentFrame) {
        return order.isReverse() ? backwards(presentFrame) : forwards(presentFrame);
    }

    private Optional<Step> forwards(long presentFrame) {
        Section section = footage.atOrAfter(next).orElse(null);
        if (section == null) {
            return Optional.empty();
        }
        boolean jumps = !started || next < section.first();
        long frame = jumps ? stream.latestKeyFrame(Math.max(next, section.first())) : next;
        if (frame > Math.min(presentFrame, order.to())) {
            return Optional.empty();
        }
        started = true;
        next = Math.min(
                section.end(), order.isIntra() ? stream.nextKeyFrame(frame + order.intraFrames() - 1) : frame + 1);
        boolean last = footage.atOrAfter(next)
                .filter(following -> Math.max(next, following.first()) <= order.to())
                .isEmpty();
        Step step = new Step(frame, flags(frame, next == section.end(), jumps, last), passed);
        passed += next - frame;
        return Optional.of(step);
    }

    private Optional<Step> backwards(long presentFrame) {
        boolean startsGop = inGop > gopLast;
        if (startsGop && !enterEarlierGop(presentFrame)) {
            return Optional.empty();
        }
        long frame = inGop++;
        long key = stream.latestKeyFrame(frame);
        boolean endsGop = frame == gopLast;
        boolean endsSection = endsGop
                && footage.atOrBefore(key)
                        .filter(section -> next < section.first())
                        .isPresent();
        boolean last = endsGop && newestLeft().isEmpty();
        Step step = new Step(frame, flags(frame, endsSection, startsGop, last), passed + gopLast - frame);
        if (endsGop) {
            passed += order.isIntra() ? key - stream.latestKeyFrame(next) : frame - next;
        }
        return Optional.of(step);
    }

    private boolean enterEarlierGop(long presentFrame) {
        next = Math.min(next, presentFrame);
        Optional<Long> newest = newestLeft();
        newest.ifPresent(frame -> {
            inGop = stream.latestKeyFrame(frame);
            gopLast = order.isIntra() ? inGop : frame;
            next = inGop - Math.max(1, order.intraFrames());
        });
        return newest.isPresent();
    }

    private Optional<Long> newestLeft() {
        return footage.atOrBefore(next)
                .map(section -> Math.min(next, section.end() - 1))
                .filter(frame -> frame >= order.to());
    }

    private int flags(long frame, boolean endsSection, boolean jumps, boolean last) {
        return (stream.latestKeyFrame(frame) == frame ? CLEAN_POINT : 0)
                | (endsSection ? END_OF_SECTION : 0)
                | (jumps ? DISCONTINUITY : 0)
                | (last ? TERMINAL : 0);
    }
}
