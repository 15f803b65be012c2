package dev.camwall.simulator.server;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.Codec;
import dev.camwall.simulator.stream.Packetizer;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A clip's session description, with the parameters of RFC 6184 8.1 or RFC 7798 7.1. */
final class Sdp {
    static final String TRACK = "video";

    private Sdp() {}

    static String describe(Clip clip) {
        return describe(clip.codec(), clip.parameterSets(0));
    }

    static String describe(Codec codec, List<ByteBuffer> sets) {
        return codec == Codec.H264 ? track("H264", h264(sets)) : track("H265", h265(sets));
    }

    static String describeH261() {
        return track("H261", "CIF=1");
    }

    private static String h264(List<ByteBuffer> sets) {
        byte[] sps = ofType(Codec.H264, sets, 7).findFirst().orElseThrow();
        return "packetization-mode=1;profile-level-id=" + HexFormat.of().formatHex(sps, 1, 4) + ";sprop-parameter-sets="
                + base64(Codec.H264, sets, 7) + "," + base64(Codec.H264, sets, 8);
    }

    private static String h265(List<ByteBuffer> sets) {
        return "sprop-vps=" + base64(Codec.H265, sets, 32) + ";sprop-sps=" + base64(Codec.H265, sets, 33)
                + ";sprop-pps=" + base64(Codec.H265, sets, 34);
    }

    private static String base64(Codec codec, List<ByteBuffer> sets, int type) {
        return ofType(codec, sets, type)
                .map(Base64.getEncoder()::encodeToString)
                .collect(Collectors.joining(","));
    }

    private static Stream<byte[]> ofType(Codec codec, List<ByteBuffer> sets, int type) {
        return sets.stream()
                .filter(unit -> codec.type(unit) == type)
                .map(unit -> ByteBufUtil.getBytes(Unpooled.wrappedBuffer(unit)));
    }

    private static String track(String encoding, String parameters) {
        return String.join(
                "\r\n",
                "v=0",
                "o=- 1 1 IN IP4 127.0.0.1",
                "s=Simulated camera",
                "c=IN IP4 0.0.0.0",
                "t=0 0",
                "a=control:*",
                "a=range:npt=now-",
                "m=video 0 RTP/AVP " + Packetizer.PAYLOAD_TYPE,
                "a=rtpmap:" + Packetizer.PAYLOAD_TYPE + " " + encoding + "/" + Packetizer.CLOCK_HZ,
                "a=fmtp:" + Packetizer.PAYLOAD_TYPE + " " + parameters,
                "a=framerate:" + Clip.FRAMES_PER_SECOND,
                "a=control:" + TRACK,
                "");
    }
}
