package dev.camwall.decoder.demux;

import dev.camwall.decoder.container.Container;
import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.fetch.ArrivalLog;
import dev.camwall.decoder.fetch.DownloadBody;
import dev.camwall.decoder.hls.LivePlaylist;
import dev.camwall.decoder.hls.Playlist;
import dev.camwall.decoder.hls.PlaylistHistory;
import dev.camwall.decoder.pace.Pacing;
import dev.camwall.decoder.pace.PlayoutBuffer.Timing;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.WebClient;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.jspecify.annotations.Nullable;

/** A container that a web server sends in one reply. A recording is refused before any of it is handed on. */
final class WebOrigin implements Origin {
    /** None of these can name anything else to open. */
    static final String FORMATS = "flv,live_flv,mpegts,mov,matroska,h264,hevc";

    private static final long FRAGMENT_PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(15);

    private final String url;
    private final WebClient client;
    private final ReadTimeout timeout;
    private final NanoClock clock;
    private @Nullable DownloadBody unread;
    private @Nullable StreamTiming timing;
    private boolean isFile;

    private WebOrigin(String url, WebClient client, DownloadBody first, ReadTimeout timeout, NanoClock clock) {
        this.url = url;
        this.client = client;
        this.unread = first;
        this.timeout = timeout;
        this.clock = clock;
    }

    /** The first bytes of the reply say whether it is a container or a playlist. Closing the client closes the reply. */
    static Origin at(
            String url,
            WebClient client,
            StreamListener listener,
            ReadTimeout timeout,
            PlaylistHistory history,
            LivePlaylist.Clocks clocks) {
        long beganNanos = clocks.steady().nanos();
        DownloadBody body = get(url, client, timeout);
        Origin origin = body.startsWith(Playlist.SIGNATURE)
                ? new HlsOrigin(
                        new LivePlaylist(client, url, body, beganNanos, history, clocks), timeout, clocks.steady())
                : new WebOrigin(url, client, body, timeout, clocks.steady());
        listener.onStep(Step.FIRST_PACKET);
        return origin;
    }

    private static DownloadBody get(String url, WebClient client, ReadTimeout timeout) {
        // The client limits each of its own steps.
        timeout.allow(Long.MAX_VALUE, "");
        DownloadBody body = new DownloadBody(client.get(url, 0, WebClient.TO_THE_END));
        timeout.allow(Step.WAKE_NANOS, "no video");
        return body;
    }

    @Override
    public Container open() {
        DownloadBody body = unread != null ? unread : get(url, client, timeout);
        unread = null;
        isFile = body.isFile();
        timeout.followPace();
        ArrivalLog arrivals = new ArrivalLog(body, clock);
        timing = new StreamTiming(arrivals, false);
        return new Container(arrivals, FORMATS);
    }

    @Override
    public Pacing pacing(Demuxer demuxer) {
        if (isFile || demuxer.hasKnownEnd()) {
            throw FaultException.recording();
        }
        if (demuxer.isFormat("mov") || demuxer.isFormat("matroska")) {
            timeout.allow(FRAGMENT_PATIENCE_NANOS, "no video");
            return Pacing.FRAGMENTS;
        }
        return Pacing.CONTINUOUS;
    }

    @Override
    public Timing timing(Demuxer demuxer, AVPacket packet, long decodeNanos) {
        return Objects.requireNonNull(timing).of(demuxer, packet, decodeNanos);
    }
}
