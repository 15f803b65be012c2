package dev.camwall.decoder.demux;

import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_READ;
import static org.bytedeco.ffmpeg.global.avformat.avio_close;
import static org.bytedeco.ffmpeg.global.avformat.avio_open2;
import static org.bytedeco.ffmpeg.global.avformat.avio_read_partial;

import dev.camwall.decoder.container.AvioCallbacks;
import dev.camwall.decoder.container.Container;
import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.fetch.ArrivalLog;
import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.decoder.ffmpeg.AvOptions;
import dev.camwall.decoder.ffmpeg.ErrorLog;
import dev.camwall.decoder.pace.Pacing;
import dev.camwall.decoder.pace.PlayoutBuffer.Timing;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.jspecify.annotations.Nullable;

/** RTMP, SRT or UDP, through FFmpeg's own protocols. */
final class RelayOrigin implements Origin {
    private static final Pattern ADDRESS = Pattern.compile("(?i)(rtmp|srt|udp)://@?(\\[[^\\]]*]|[^:/?#]*).*");

    /** Past our own limit, so that the fault is worded as any other. */
    private static final String SRT_CONNECT_MILLIS = String.valueOf((Step.WAKE_SECONDS + 1) * 1000);

    private final DemuxInput.Relay relay;
    private final StreamListener listener;
    private final ReadTimeout timeout;
    private final NanoClock clock;
    private @Nullable StreamTiming timing;

    RelayOrigin(DemuxInput.Relay relay, StreamListener listener, ReadTimeout timeout, NanoClock clock) {
        this.relay = relay;
        this.listener = listener;
        this.timeout = timeout;
        this.clock = clock;
    }

    @Override
    public Container open() {
        Matcher address = ADDRESS.matcher(relay.url());
        if (!address.matches()) {
            throw new FaultException(Cause.NO_SUCH_STREAM, "not an rtmp, srt or udp URL");
        }
        String scheme = address.group(1).toLowerCase(Locale.ROOT);
        boolean rtmp = scheme.equals("rtmp");
        timeout.allow(Step.WAKE_NANOS, "no reply");
        lookUp(address.group(2));
        listener.onStep(Step.CONNECT);
        String login = rtmp ? rtmpLogin() : "";
        AVIOContext link = dial(scheme, login, relay.url().substring(address.end(1) + "://".length()));
        timeout.followPace();
        listener.onStep(Step.FIRST_PACKET);
        ArrivalLog arrivals = new ArrivalLog(new LinkBytes(link), clock);
        timing = new StreamTiming(arrivals, rtmp);
        return new Container(arrivals, rtmp ? "flv" : "mpegts");
    }

    @Override
    public Pacing pacing(Demuxer demuxer) {
        return Pacing.CONTINUOUS;
    }

    @Override
    public Timing timing(Demuxer demuxer, AVPacket packet, long decodeNanos) {
        return Objects.requireNonNull(timing).of(demuxer, packet, decodeNanos);
    }

    /** FFmpeg has no error code for an unknown name. */
    private void lookUp(String host) {
        listener.onStep(Step.NAME);
        try {
            InetAddress.getAllByName(host);
        } catch (UnknownHostException unknown) {
            throw new FaultException(Cause.UNKNOWN_HOST, host);
        }
    }

    /** FFmpeg undoes no escapes here, so a login with a character that would end the host cannot be used. */
    private String rtmpLogin() {
        if (relay.username() == null) {
            return "";
        }
        String login = relay.username() + ":" + Objects.requireNonNullElse(relay.password(), "");
        if (login.chars().anyMatch(c -> "/?#".indexOf(c) >= 0)) {
            throw new FaultException(Cause.LOGIN_NEEDED, "an RTMP login cannot hold / ? or #");
        }
        return login + "@";
    }

    private AVIOContext dial(String scheme, String login, String rest) {
        String url = scheme + "://" + login + rest;
        Map<String, String> settings = switch (scheme) {
            case "rtmp" -> Map.of("protocol_whitelist", "rtmp,tcp", "tcp_nodelay", "1");
            case "srt" -> Map.of("protocol_whitelist", "srt", "connect_timeout", SRT_CONNECT_MILLIS);
            default -> Map.of("protocol_whitelist", "udp", "overrun_nonfatal", "1", "buffer_size", "4194304");
        };
        AVIOContext link = new AVIOContext(null);
        RelayFaults faults = new RelayFaults(!login.isEmpty());
        int result = AvOptions.with(
                settings,
                options -> ErrorLog.during(
                        () -> avio_open2(link, url, AVIO_FLAG_READ, AvioCallbacks.INTERRUPT, options), faults::hear));
        if (result < 0) {
            throw faults.ofOpening(result);
        }
        return link;
    }

    private final class LinkBytes implements ByteSource {
        private final AVIOContext link;

        LinkBytes(AVIOContext link) {
            this.link = link;
        }

        @Override
        public int read(ByteBuffer into) {
            int count;
            do {
                count = avio_read_partial(link, into, into.remaining());
            } while (count == 0 && link.eof_reached() == 0);
            if (count <= 0) {
                return -1;
            }
            listener.onBytes(count);
            return count;
        }

        @Override
        public void close() {
            avio_close(link);
        }
    }
}
