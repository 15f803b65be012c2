package dev.camwall.simulator.server;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.stream.HugePicture;
import dev.camwall.simulator.stream.Impairment;
import java.util.Map;
import java.util.function.Function;

/**
 * The pieces that make up a fault.
 *
 * @param replies by method, what is said in place of the usual reply
 */
record Symptoms(Reception reception, Map<String, Function<Clip, RtspReply>> replies, Impairment impairment) {
    /** What becomes of a request. */
    enum Reception {
        ANSWERED,
        LOGIN_REFUSED,
        IGNORED,
        HELD,
        CUT
    }

    private static final int HUGE_BYTES = 1_100_000;

    static Symptoms of(Fault fault) {
        return switch (fault) {
            case NONE -> streaming(Impairment.NONE);
            case STALL -> new Symptoms(Reception.IGNORED, Map.of(), Impairment.SILENT);
            case DOWN -> new Symptoms(Reception.CUT, Map.of(), Impairment.SILENT);
            case BACKED_UP -> new Symptoms(Reception.HELD, Map.of(), Impairment.BACKED_UP);
            case WRONG_PASSWORD -> new Symptoms(Reception.LOGIN_REFUSED, Map.of(), Impairment.SILENT);
            case SLOW_LINK -> streaming(Impairment.SLOW_LINK);
            case LAGGING -> streaming(Impairment.LAGGING);
            case WRONG_CLOCK -> streaming(Impairment.SLOW_CLOCK);
            case FAST_CLOCK -> streaming(Impairment.FAST_CLOCK);
            case CLOCK_JUMPS -> streaming(Impairment.CLOCK_JUMPS);
            case FROZEN -> streaming(Impairment.FROZEN);
            case FEW_PICTURES -> streaming(Impairment.FEW_PICTURES);
            case NO_KEY_FRAMES -> streaming(Impairment.NO_KEY_FRAMES);
            case PACKET_LOSS -> streaming(Impairment.PACKET_LOSS);
            case DAMAGE -> streaming(Impairment.DAMAGE);
            case SKIPPED_PICTURES -> streaming(Impairment.SKIPPED_PICTURES);
            case HUGE_FRAME -> streaming(Impairment.HUGE_FRAME);
            case NO_SUCH_STREAM -> replying(Map.of("DESCRIBE", clip -> notFound(), "SETUP", clip -> notFound()));
            case DEVICE_FULL -> replying(Map.of("SETUP", clip -> new RtspReply("453 Not Enough Bandwidth")));
            case UNSUPPORTED_CODEC -> replying(Map.of("DESCRIBE", clip -> RtspReply.sdp(Sdp.describeH261())));
            case HUGE_HEADER -> replying(Map.of("DESCRIBE", Symptoms::hugeHeader));
            case HUGE_SDP -> replying(Map.of("DESCRIBE", Symptoms::hugeSdp));
            case HUGE_PICTURE ->
                new Symptoms(Reception.ANSWERED, Map.of("DESCRIBE", Symptoms::hugePicture), Impairment.HUGE_PICTURE);
        };
    }

    /** A fault in the handshake shows only to a client that has to connect again. */
    boolean dropsViewers() {
        return reception == Reception.CUT || reception == Reception.LOGIN_REFUSED || !replies.isEmpty();
    }

    private static Symptoms streaming(Impairment impairment) {
        return new Symptoms(Reception.ANSWERED, Map.of(), impairment);
    }

    private static Symptoms replying(Map<String, Function<Clip, RtspReply>> replies) {
        return new Symptoms(Reception.ANSWERED, replies, Impairment.SILENT);
    }

    private static RtspReply notFound() {
        return new RtspReply("404 Not Found");
    }

    private static RtspReply hugeHeader(Clip clip) {
        return RtspReply.sdp(Sdp.describe(clip)).header("X-Padding", "x".repeat(HUGE_BYTES));
    }

    private static RtspReply hugeSdp(Clip clip) {
        String line = "a=x-padding:" + "x".repeat(86) + "\r\n";
        return RtspReply.sdp(Sdp.describe(clip) + line.repeat(HUGE_BYTES / line.length()));
    }

    private static RtspReply hugePicture(Clip clip) {
        return RtspReply.sdp(Sdp.describe(clip.codec(), HugePicture.declareIn(clip.parameterSets(0), clip.codec())));
    }
}
