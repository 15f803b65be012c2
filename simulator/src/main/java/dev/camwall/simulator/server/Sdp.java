package dev.camwall.simulator.server;

import dev.camwall.simulator.clip.Clip;
import java.util.Base64;
import java.util.HexFormat;

/** A clip's session description, with the parameters of RFC 6184 8.1. */
final class Sdp {
    static final String TRACK = "video";

    private Sdp() {}

    static String describe(Clip clip) {
        byte[] sps = clip.sequenceParameterSet();
        Base64.Encoder base64 = Base64.getEncoder();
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
                "a=rtpmap:" + Packetizer.PAYLOAD_TYPE + " H264/" + Packetizer.CLOCK_HZ,
                "a=fmtp:" + Packetizer.PAYLOAD_TYPE + " packetization-mode=1;profile-level-id="
                        + HexFormat.of().formatHex(sps, 1, 4) + ";sprop-parameter-sets=" + base64.encodeToString(sps)
                        + "," + base64.encodeToString(clip.pictureParameterSet()),
                "a=framerate:" + Clip.FRAMES_PER_SECOND,
                "a=control:" + TRACK,
                "");
    }
}
