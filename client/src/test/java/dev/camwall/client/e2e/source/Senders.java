package dev.camwall.client.e2e.source;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.MediaMtx;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.source.StreamServer.Format;
import java.io.IOException;
import java.net.URI;

/** All that sends video for one column of the table: one ffmpeg, and the MediaMTX and web servers that it feeds. */
final class Senders {
    static final int HLS_SEGMENT_SECONDS = 1;
    static final String PLAIN_PLAYLIST = "plain.m3u8";
    static final String DATED_PLAYLIST = "dated.m3u8";

    /** A wall that waits for a restarted encoder's media sequence to pass the old one would wait for this long. */
    private static final int FIRST_RUN_SEQUENCE = 1000;

    private final Rig rig;
    private final Links links;
    private final MediaMtx mediaMtx;
    private final FileServer files;
    private final CardGenerator cards;
    private final int webPort = Rig.freeEvenPort();
    private final int wallUdpPort = Rig.freeEvenPort();
    private final int udpOutputPort;
    private StreamServer web;
    private Encoder encoder;

    Senders(Rig rig, Links links) throws IOException {
        this.rig = rig;
        this.links = links;
        // With its usual time-out, MediaMTX would turn a stall into a hang-up.
        mediaMtx = new MediaMtx(rig, "readTimeout: 5m", "hlsAlwaysRemux: true");
        files = new FileServer(rig);
        cards = rig.own(new CardGenerator());
        udpOutputPort = links.toListener(wallUdpPort);
        web = rig.own(new StreamServer(rig, webPort));
        startEncoder(FIRST_RUN_SEQUENCE);
    }

    void awaitVideo() throws IOException {
        mediaMtx.awaitPublisher(OnvifFront.STREAM_PATH);
        eventually(() -> assertThat(files.file(DATED_PLAYLIST)).content().contains((FIRST_RUN_SEQUENCE + 2) + ".ts"));
    }

    CardGenerator cards() {
        return cards;
    }

    Links links() {
        return links;
    }

    String mediaMtxUrl(String scheme) throws IOException {
        return links.toServer(mediaMtx.url(scheme, OnvifFront.STREAM_PATH));
    }

    String fingerprint() throws IOException {
        return mediaMtx.fingerprint();
    }

    String onvifUrl() throws IOException {
        return OnvifFront.start(rig, URI.create(mediaMtxUrl("rtsp")).getPort());
    }

    String webUrl(Format format) throws IOException {
        return links.toServer(format.url(webPort));
    }

    String playlistUrl(String name) throws IOException {
        return links.toServer(files.url(name));
    }

    String udpUrl() {
        return "udp://127.0.0.1:" + wallUdpPort + "?localaddr=127.0.0.1";
    }

    /** As in a power cut. Only ffmpeg's playlists are still served, and the ONVIF device still answers. */
    void kill() throws IOException {
        // MediaMTX goes first, or it would have time to say goodbye to its viewers.
        mediaMtx.kill();
        encoder.kill();
        web.close();
    }

    void startAfterKill() throws IOException {
        mediaMtx.start();
        web = rig.own(new StreamServer(rig, webPort));
        startEncoder(0);
    }

    /** The encoder exits: playlists get ENDLIST, RTSP gets TEARDOWN, and HTTP replies get their last chunk. */
    void finish() throws IOException {
        encoder.finish();
        web.endStreams();
    }

    void startAfterFinish() throws IOException {
        web.close();
        web = rig.own(new StreamServer(rig, webPort));
        startEncoder(0);
    }

    private void startEncoder(int sequence) throws IOException {
        String hls = "[f=hls:hls_time=%d:start_number=%d:hls_flags=temp_file".formatted(HLS_SEGMENT_SECONDS, sequence);
        String h264Outputs = String.join(
                "|",
                "[f=rtsp:rtsp_transport=tcp:onfail=ignore]" + mediaMtx.url("rtsp", OnvifFront.STREAM_PATH),
                hls + "]" + files.relativePath(PLAIN_PLAYLIST),
                hls + "+program_date_time]" + files.relativePath(DATED_PLAYLIST),
                "[f=mpegts:flush_packets=1]udp://127.0.0.1:" + udpOutputPort + "?localaddr=127.0.0.1&pkt_size=1316",
                "[f=mpegts:flush_packets=1]" + web.input(Format.TS),
                "[f=flv:flush_packets=1]" + web.input(Format.FLV));
        String jpegOutputs = String.join(
                "|",
                "[f=mpjpeg:flush_packets=1]" + web.input(Format.MJPEG),
                "[f=image2pipe:flush_packets=1]" + web.input(Format.JPEG));
        encoder = new Encoder(
                rig,
                String.join(
                        " ",
                        Encoder.H264 + " -f tee " + h264Outputs,
                        "-map 0 -c:v mjpeg -threads 1 -q:v 5 -f tee " + jpegOutputs,
                        "-map 0 -c:v png -threads 1 -pix_fmt gray -flush_packets 1 -f image2pipe "
                                + web.input(Format.PNG)));
        cards.addOutput(encoder::encode);
    }
}
