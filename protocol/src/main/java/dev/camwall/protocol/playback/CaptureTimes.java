package dev.camwall.protocol.playback;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.onvif.model.XsdTime;
import dev.camwall.protocol.rtp.CaptureClock;
import dev.camwall.protocol.rtp.RtpPacket;
import dev.camwall.protocol.wire.Headers;
import io.netty.buffer.ByteBuf;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Dates one session's packets, in nanoseconds from the time that was asked for. ONVIF's header extension is taken first,
 * then what the reply to PLAY says, and else the first picture counts as that time. RTP times fill in between.
 */
final class CaptureTimes implements CaptureClock {
    /** The flags of the extension (ONVIF Streaming Specification, RTP header extension). */
    static final int BEFORE_GAP = 0x40;

    static final int DISCONTINUITY = 0x20;
    static final int TERMINAL = 0x10;

    static final StreamFault JUMP = new StreamFault(Cause.DISCONNECTED, "the recorder's timestamps jumped");

    private static final int REPLAY_PROFILE = 0xABAC;
    private static final int EXTENSION_BYTES = 16;
    private static final long NTP_SECONDS_AT_1970 = 2_208_988_800L;
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    /** No key frame is further than this from the time that was asked for. */
    private static final long NEAR_NANOS = TimeUnit.MINUTES.toNanos(5);

    /** More than any zone accounts for. */
    private static final long FAR_NANOS = TimeUnit.HOURS.toNanos(27);

    private static final long ZONE_STEP_NANOS = TimeUnit.MINUTES.toNanos(15);

    /** Past these steps, RTP times have restarted or skipped a gap, and no longer date anything. */
    private static final long LONGEST_STEP_NANOS = 20 * SECOND;

    private static final long LONGEST_STEP_BACK_NANOS = 3 * SECOND;
    private static final String ANOTHER_TIME = "the recorder plays another time than was asked for";
    private static final int MAX_FLAGGED = 16;
    private static final Pattern RANGE =
            Pattern.compile("(?i)clock *= *(\\d{4})(\\d\\d)(\\d\\d)T(\\d\\d)(\\d\\d)(\\d\\d(?:\\.\\d+)?)Z");
    private static final Pattern RTP_TIME = Pattern.compile("(?i)rtptime=(\\d{1,10})");

    private final PlaybackRequest request;
    private final Instant asked;
    private final boolean onvif;
    private final Map<Long, Integer> flags = new HashMap<>();
    private List<Integer> announcedRtpTimes = List.of();
    private @Nullable Long statedStart;
    private @Nullable Long stampShift;
    private @Nullable Long lastStamp;
    private boolean started;
    private int anchorRtpTime;
    private long anchorNanos;
    private long ticks;

    CaptureTimes(PlaybackRequest request, Instant asked, boolean onvif) {
        this.request = request;
        this.asked = asked;
        this.onvif = onvif;
    }

    void onPlayReply(Headers headers) {
        Matcher range = RANGE.matcher(headers.first("Range"));
        if (range.find()) {
            statedStart = XsdTime.parseExactly(range.group(1) + "-" + range.group(2) + "-" + range.group(3) + "T"
                            + range.group(4) + ":" + range.group(5) + ":" + range.group(6))
                    .map(start -> Duration.between(asked, start))
                    .map(TimeUnit.NANOSECONDS::convert)
                    .map(apart -> Math.max(-FAR_NANOS, Math.min(apart, FAR_NANOS)))
                    .orElse(null);
        }
        announcedRtpTimes = RTP_TIME.matcher(headers.first("RTP-Info"))
                .results()
                .map(found -> (int) Long.parseLong(found.group(1)))
                .toList();
    }

    @Override
    public long captureNanos(RtpPacket packet, int clockRate) {
        Long stamp = stampOf(packet);
        if (!started) {
            started = true;
            begin(packet, stamp, clockRate);
        }
        // Some devices stamp whole seconds, or repeat the key frame's stamp.
        if (stamp != null && stampShift != null && !stamp.equals(lastStamp)) {
            lastStamp = stamp;
            anchorNanos = stamp - stampShift;
            ticks = 0;
        } else {
            advance(packet.timestamp() - anchorRtpTime, clockRate);
        }
        anchorRtpTime = packet.timestamp();
        long nanos = anchorNanos + ticks / clockRate * SECOND + ticks % clockRate * SECOND / clockRate;
        if (stamp != null && stampShift != null) {
            note(nanos, packet.bytes().getByte(packet.extensionStart() + 12) & (BEFORE_GAP | DISCONTINUITY | TERMINAL));
        }
        return nanos;
    }

    private void advance(int step, int clockRate) {
        if (isJump(step * SECOND / clockRate)) {
            throw new FaultException(JUMP.cause(), JUMP.detail());
        }
        ticks += step;
    }

    /** Whether one picture cannot follow another by so much. Any thread. */
    boolean isJump(long stepNanos) {
        return !onvif && (stepNanos > LONGEST_STEP_NANOS || stepNanos < -LONGEST_STEP_BACK_NANOS);
    }

    private void begin(RtpPacket first, @Nullable Long stamp, int clockRate) {
        anchorRtpTime = first.timestamp();
        if (onvif) {
            if (stamp == null) {
                throw new FaultException(Cause.BAD_REPLY, "the recorder does not say when its pictures were taken");
            } else if (stamp < -NEAR_NANOS) {
                throw new FaultException(Cause.BAD_REPLY, ANOTHER_TIME);
            }
            stampShift = 0L;
            return;
        }
        requireRightPass(stamp != null ? stamp : statedStart);
        stampShift = shiftOf(stamp);
        Long startShift = shiftOf(statedStart);
        if (statedStart != null && stampShift == null) {
            anchorNanos = startShift != null ? statedStart - startShift : withoutUnknownZone(statedStart);
        }
        // RTP-Info gives the RTP time of the range's start. It has one for each track, and is often wrong.
        ticks = announcedRtpTimes.stream()
                .mapToInt(announced -> first.timestamp() - announced)
                .filter(apart -> Math.abs((long) apart) * SECOND / clockRate < LONGEST_STEP_NANOS)
                .findFirst()
                .orElse(0);
    }

    /** A device whose zone was never set has a wrong UTC. Any other difference means that it plays another time. */
    private static long withoutUnknownZone(long told) {
        long rest = told - Math.round((double) told / ZONE_STEP_NANOS) * ZONE_STEP_NANOS;
        if (Math.abs(told) >= FAR_NANOS || Math.abs(rest) > LONGEST_STEP_NANOS) {
            throw new FaultException(Cause.BAD_REPLY, ANOTHER_TIME);
        }
        return rest;
    }

    /** A device that is left to choose takes the first pass, so the second is shown only if the device vouches for it. */
    private void requireRightPass(@Nullable Long told) {
        long other = request.ambiguity().toNanos();
        boolean vouched = request.playHeaders().containsKey("Range") && told != null && isNear(told);
        boolean playsLater = other > 0 && told != null && isNear(told - other) && !isLocal(told);
        if (other < 0 ? !vouched : playsLater) {
            throw new FaultException(
                    Cause.BAD_REPLY,
                    "the clocks went back in this hour, and the recorder cannot tell its two passes apart");
        }
    }

    /** By how much a time that the device gives is ahead of UTC. Null if it is neither UTC nor local time. */
    private @Nullable Long shiftOf(@Nullable Long told) {
        if (told == null) {
            return null;
        } else if (isNear(told)) {
            return 0L;
        }
        return isLocal(told) ? Long.valueOf(request.zoneShift().toNanos()) : null;
    }

    private boolean isLocal(long told) {
        return isNear(told - request.zoneShift().toNanos());
    }

    private static boolean isNear(long nanos) {
        return Math.abs(nanos) < NEAR_NANOS;
    }

    /** NTP's seconds wrap in 2036, so they count from the time that was asked for. */
    private @Nullable Long stampOf(RtpPacket packet) {
        ByteBuf bytes = packet.bytes();
        int at = packet.extensionStart();
        if (packet.payloadStart() - at < EXTENSION_BYTES || bytes.getUnsignedShort(at) != REPLAY_PROFILE) {
            return null;
        }
        int seconds = bytes.getInt(at + 4) - (int) (asked.getEpochSecond() + NTP_SECONDS_AT_1970);
        long micros = (bytes.getUnsignedInt(at + 8) * 1_000_000 + (1L << 31)) >>> 32;
        return seconds * SECOND + micros * 1000 - asked.getNano();
    }

    private synchronized void note(long nanos, int raised) {
        if (flags.size() >= MAX_FLAGGED) {
            flags.clear();
        }
        if (raised != 0) {
            flags.merge(nanos, raised, (one, other) -> one | other);
        }
    }

    /** Those of the picture with this time. Any thread. */
    synchronized int takeFlags(long nanos) {
        return Objects.requireNonNullElse(flags.remove(nanos), 0);
    }

    Instant instantOf(long nanos) {
        return asked.plusNanos(nanos);
    }
}
