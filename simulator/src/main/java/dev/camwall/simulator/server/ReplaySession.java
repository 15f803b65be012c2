package dev.camwall.simulator.server;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.stream.CameraStream;
import dev.camwall.simulator.stream.Packetizer;
import dev.camwall.simulator.stream.Replay;
import dev.camwall.simulator.stream.ReplayOrder;
import dev.camwall.simulator.stream.SendQueue;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A session of a recording, by the chapter "Playback" of ONVIF's Streaming specification. Loop thread only. */
final class ReplaySession extends ServerSession {
    private static final Pattern RANGE = Pattern.compile("clock=([^-]+)-([^-]*)");
    private static final Pattern SCALE = Pattern.compile("-?[0-9]{1,3}(\\.[0-9]*)?");
    private static final Pattern FRAMES = Pattern.compile("|all|(intra)(?:/([0-9]{1,9}))?");
    private static final DateTimeFormatter UTC_TIME = new DateTimeFormatterBuilder()
            .appendPattern("uuuuMMdd'T'HHmmss")
            .optionalStart()
            .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
            .optionalEnd()
            .appendLiteral('Z')
            .toFormatter(Locale.ROOT);

    private final SendQueue queue;
    private final Recording recording;

    ReplaySession(SendQueue queue, SimulatedCamera camera, CameraStream main, Recording recording) {
        super(camera, main);
        this.queue = queue;
        this.recording = recording;
    }

    @Override
    String description() {
        return Sdp.describe(presentClip()).replace("a=range:npt=now-\r\n", "") + "a=x-onvif-track:" + Recording.TRACK
                + "\r\n";
    }

    @Override
    Optional<Transmission> open(Packetizer packetizer, String trackUri) {
        Replay replay = new Replay(queue, recording.source(), packetizer);
        if (!recording.recorder.admit()) {
            return Optional.empty();
        }
        return Optional.of(new Transmission() {
            @Override
            public RtspReply play(RtspRequest request) {
                return ReplaySession.this.play(replay, request);
            }

            @Override
            public RtspReply pause() {
                replay.pause();
                return RtspReply.ok();
            }

            @Override
            public void end(boolean tornDown) {
                replay.pause();
                recording.recorder.release();
            }
        });
    }

    private RtspReply play(Replay replay, RtspRequest request) {
        String range = request.header("Range");
        if (range.isEmpty() && replay.resume()) {
            return RtspReply.ok();
        }
        // ONVIF leaves it undefined, so a client must not count on it.
        if (replay.isPlaying() && !request.header("Immediate").equals("yes")) {
            return new RtspReply("455 Method Not Valid in This State");
        }
        String scaleText = request.header("Scale");
        double scale = scaleText.isEmpty() ? 1 : SCALE.matcher(scaleText).matches() ? Double.parseDouble(scaleText) : 0;
        String rateControl = request.header("Rate-Control");
        boolean paced = !rateControl.equals("no");
        Matcher frames = FRAMES.matcher(request.header("Frames"));
        if (scale == 0
                || !(paced || Math.abs(scale) == 1)
                || !List.of("", "yes", "no").contains(rateControl)
                || !frames.matches()
                || !request.header("CSeq").matches("[0-9]{1,9}")) {
            return new RtspReply("400 Bad Request");
        }
        // A player that knows nothing of recordings gets this one from its start.
        boolean whole = range.isEmpty() || range.matches("npt=0(\\.0*)?-");
        Matcher times = RANGE.matcher(range);
        if (!whole && !times.matches()) {
            return invalidRange();
        }
        long unbounded = scale > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
        long from;
        long to;
        try {
            from = whole ? ~unbounded : frameAt(times.group(1));
            to = whole || times.group(2).isEmpty() ? unbounded : frameAt(times.group(2));
        } catch (DateTimeParseException malformed) {
            return invalidRange();
        }
        if (scale > 0 ? to < from : to > from) {
            return invalidRange();
        }
        replay.play(
                new ReplayOrder(from, to, scale, paced, intraFrames(frames), Integer.parseInt(request.header("CSeq"))));
        recording.recorder.playCount.incrementAndGet();
        return whole ? RtspReply.ok() : RtspReply.ok().header("Range", range);
    }

    private static long intraFrames(Matcher frames) {
        if (frames.group(1) == null) {
            return 0;
        }
        long millis = frames.group(2) == null ? 0 : Long.parseLong(frames.group(2));
        return Math.max(1, (millis * Clip.FRAMES_PER_SECOND + 999) / 1000);
    }

    private long frameAt(String utcTime) {
        return recording.frameStamped(LocalDateTime.parse(utcTime, UTC_TIME).toInstant(ZoneOffset.UTC));
    }

    private static RtspReply invalidRange() {
        return new RtspReply("457 Invalid Range");
    }
}
