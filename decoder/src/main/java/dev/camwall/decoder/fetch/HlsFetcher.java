package dev.camwall.decoder.fetch;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.WebClient;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Fetches all that FFmpeg's HLS demuxer asks for. The demuxer is shown one variant, so it asks for no other. */
public final class HlsFetcher {
    /** The demuxer's own connections are off. Its lists of file endings and of tries give way to ours. */
    public static final Map<String, String> OPTIONS = Map.of(
            "http_persistent", "0",
            "http_multiple", "0",
            "live_start_index", "-1",
            "extension_picky", "0",
            "max_reload", "1000000",
            "m3u8_hold_counters", "1000000");

    private static final String ENCRYPTED = "crypto+";
    private static final int MAX_PLAYLIST_BYTES = 4 << 20;

    private final WebClient client;
    private final String url;
    private final Playlist playlist;

    private HlsFetcher(WebClient client, String url, Playlist playlist) {
        this.client = client;
        this.url = url;
        this.playlist = playlist;
    }

    /** Closes the body, which is a playlist of segments or of variants. */
    public static HlsFetcher start(WebClient client, String url, DownloadBody body) {
        Playlist first = parse(body);
        String variant = first.bestVariant().orElse(null);
        return variant == null
                ? new HlsFetcher(client, url, first)
                : new HlsFetcher(client, variant, load(client, variant));
    }

    /** As it was at the start. */
    public Playlist playlist() {
        return playlist;
    }

    /** What the demuxer calls the playlist. No segment can have this name, as it is no web address. */
    public String name() {
        return "playlist";
    }

    public ByteSource fetch(String wanted, Function<String, Optional<String>> options) {
        if (wanted.equals(name())) {
            return ByteSource.of(load(client, url).forDemuxer());
        }
        boolean encrypted = wanted.startsWith(ENCRYPTED);
        DownloadBody body = new DownloadBody(client.get(
                Playlist.webAddress(url, encrypted ? wanted.substring(ENCRYPTED.length()) : wanted),
                options.apply("offset").map(Long::parseLong).orElse(0L),
                options.apply("end_offset").map(Long::parseLong).orElse(WebClient.TO_THE_END)));
        return encrypted ? new DecryptedSegment(body, hex(options.apply("key")), hex(options.apply("iv"))) : body;
    }

    private static byte[] hex(Optional<String> digits) {
        return HexFormat.of()
                .parseHex(digits.orElseThrow(() -> new FaultException(Cause.BAD_REPLY, "a segment has no key")));
    }

    private static Playlist load(WebClient client, String url) {
        return parse(new DownloadBody(client.get(url, 0, WebClient.TO_THE_END)));
    }

    private static Playlist parse(DownloadBody body) {
        return new Playlist(body.url(), body.text("a playlist", MAX_PLAYLIST_BYTES));
    }
}
