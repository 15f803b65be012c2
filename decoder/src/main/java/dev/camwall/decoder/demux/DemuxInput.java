package dev.camwall.decoder.demux;

import dev.camwall.decoder.fetch.PacketPipe;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.WebClient;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a {@link DemuxSource} plays. */
public sealed interface DemuxInput {
    /** A video that loops for ever, or an image. */
    record File(Path path) implements DemuxInput {}

    /**
     * HLS, FLV, MPEG-TS or another container over HTTP or HTTPS.
     *
     * @param clients makes one for each connection, which tells the listener of its bytes, steps and exchange
     */
    record Web(String url, Function<StreamListener, WebClient> clients) implements DemuxInput {
        /** A path or a query may hold a key. */
        @Override
        public String toString() {
            return "Web";
        }
    }

    /** A transport or program stream from an RTSP session. The connection closes the pipe. */
    record Rtp(Codec container, PacketPipe pipe) implements DemuxInput {
        String format() {
            return container == Codec.MP2T ? "mpegts" : "mpeg";
        }
    }

    /** An rtmp, srt or udp URL with no user info, which FFmpeg dials itself. */
    record Relay(
            String url, @Nullable String username, @Nullable String password) implements DemuxInput {
        @Override
        public String toString() {
            return "Relay";
        }
    }
}
