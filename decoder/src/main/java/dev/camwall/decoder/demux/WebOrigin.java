package dev.camwall.decoder.demux;

import dev.camwall.decoder.container.Container;
import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.decoder.fetch.DownloadBody;
import dev.camwall.decoder.fetch.HlsFetcher;
import dev.camwall.decoder.fetch.Playlist;
import dev.camwall.decoder.pace.Pacing;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.WebClient;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A playlist or a container on a web server. Its first bytes say which. */
final class WebOrigin implements Origin {
    /** None of these can name anything else to open. */
    private static final String FORMATS = "flv,live_flv,mpegts,mov,matroska,h264,hevc";

    /** A relay may hold its playlist back until it has made the first segments. */
    private static final long OPENING_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final String url;
    private final WebClient client;
    private final StreamListener listener;
    private final ReadTimeout timeout;
    private @Nullable HlsFetcher hls;

    WebOrigin(String url, WebClient client, StreamListener listener, ReadTimeout timeout) {
        this.url = url;
        this.client = client;
        this.listener = listener;
        this.timeout = timeout;
    }

    @Override
    public Container open() {
        timeout.allow(OPENING_NANOS, "no video");
        DownloadBody body = new DownloadBody(client.get(url, 0, WebClient.TO_THE_END));
        if (!body.startsWith(Playlist.SIGNATURE)) {
            listener.onStep(Step.FIRST_PACKET);
            timeout.followPace();
            return new Container(body, FORMATS, null);
        }
        hls = HlsFetcher.start(client, url, body);
        if (!hls.playlist().hasSegments()) {
            throw new FaultException(Cause.NO_SUCH_STREAM, "the playlist is empty");
        }
        listener.onStep(Step.FIRST_PACKET);
        timeout.allow(hls.playlist().patienceNanos(), "no video");
        // The demuxer of the segments is chosen from the same list.
        return new Container(ByteSource.of(hls.playlist().forDemuxer()), "hls," + FORMATS, hls);
    }

    @Override
    public Pacing pacing(Demuxer demuxer) {
        if (hls != null) {
            return hls.playlist().pacing();
        }
        if (demuxer.hasKnownEnd()) {
            return Pacing.RECORDING;
        }
        return demuxer.isFormat("mov") || demuxer.isFormat("matroska") ? Pacing.FRAGMENTS : Pacing.CONTINUOUS;
    }
}
