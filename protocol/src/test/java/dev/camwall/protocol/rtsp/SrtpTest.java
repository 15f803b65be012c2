package dev.camwall.protocol.rtsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.testing.MediaTools;
import dev.camwall.protocol.wire.RtspWriter;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The packets are protected by libsrtp, through GStreamer. */
class SrtpTest {
    private static final String SUITE = "AES_CM_128_HMAC_SHA1_80";
    private static final int PICTURES = 12;

    private static byte[] video;

    private final Conversation camera = new Conversation();

    @BeforeAll
    static void encode() throws Exception {
        video = MediaTools.encode("160x120", PICTURES, "-c:v libx264 -preset ultrafast -f h264");
    }

    @AfterEach
    void checkForLeaks() {
        camera.close();
    }

    private static byte[] key(int sizeBytes) {
        byte[] key = new byte[sizeBytes];
        new Random(sizeBytes).nextBytes(key);
        return key;
    }

    private static String sdp(String profile, String suite, byte[] key, String rest) {
        return Conversation.SDP.replace("AVP", profile) + "a=crypto:1 " + suite + " inline:"
                + Base64.getEncoder().encodeToString(key) + rest + "\r\n";
    }

    /** Their count rolls over after a few. */
    private static List<byte[]> packets(byte[] key, String options) throws Exception {
        return MediaTools.payloadedByGStreamer(
                video,
                "h264parse ! rtph264pay mtu=600 seqnum-offset=65530 ! srtpenc key="
                        + HexFormat.of().formatHex(key) + " " + options);
    }

    private void play(String sdp, List<byte[]> packets) {
        camera.describe(sdp);
        camera.reply(200, "Session: 1", "Transport: RTP/SAVP/TCP;unicast;interleaved=0-1");
        camera.reply(200);
        packets.forEach(packet -> camera.send(RtspWriter.frame(0, packet)));
    }

    private void assertAllShown() throws Exception {
        assertThat(camera.heard.faults).isEmpty();
        assertThat(MediaTools.decode(MediaTools.joined(camera.heard.units), "h264"))
                .hasSize(PICTURES)
                .isEqualTo(MediaTools.decode(video, "h264"));
    }

    @ParameterizedTest
    @CsvSource({
        "AES_CM_128_HMAC_SHA1_80, 30, '', ''",
        "AES_CM_128_HMAC_SHA1_32, 30, |2^31, rtp-auth=hmac-sha1-32",
        "AES_CM_128_HMAC_SHA1_80, 30, |2^20|1:4, mki=00000001",
        "AES_256_CM_HMAC_SHA1_80, 46, '', rtp-cipher=aes-256-icm rtcp-cipher=aes-256-icm",
        "AEAD_AES_128_GCM, 28, '', rtp-cipher=aes-128-gcm rtcp-cipher=aes-128-gcm rtp-auth=null rtcp-auth=null",
        "AEAD_AES_256_GCM, 44, '', rtp-cipher=aes-256-gcm rtcp-cipher=aes-256-gcm rtp-auth=null rtcp-auth=null"
    })
    void play_eachSuite_givesThePicturesAndShowsNoKey(String suite, int keyBytes, String rest, String options)
            throws Exception {
        play(sdp("SAVP", suite, key(keyBytes), rest), packets(key(keyBytes), options));
        assertAllShown();
        assertThat(camera.requests.get(2)).contains("Transport: RTP/SAVP/TCP;");
        assertThat(String.join("\n", camera.heard.exchange))
                .doesNotContain(Base64.getEncoder().encodeToString(key(keyBytes)));
    }

    @ParameterizedTest
    @CsvSource({
        "AES_CM_128_HMAC_SHA1_80, 30, ''",
        "AEAD_AES_128_GCM, 28, rtp-cipher=aes-128-gcm rtcp-cipher=aes-128-gcm rtp-auth=null rtcp-auth=null"
    })
    void play_joinedAfterTheCountHasRolledOver_givesPictures(String suite, int keyBytes, String options)
            throws Exception {
        List<byte[]> rolledOver = packets(key(keyBytes), options).stream()
                .filter(packet -> packet[2] == 0)
                .toList();
        play(sdp("SAVP", suite, key(keyBytes), ""), rolledOver);
        assertThat(camera.heard.faults).isEmpty();
        assertThat(camera.heard.units).hasSizeGreaterThan(PICTURES / 2);
    }

    @Test
    void play_forgedAndRepeatedPackets_areLeftOut() throws Exception {
        List<byte[]> mixed = new ArrayList<>();
        for (byte[] packet : packets(key(30), "")) {
            byte[] forged = packet.clone();
            forged[14] ^= 1;
            mixed.addAll(List.of(forged, packet, packet));
        }
        play(sdp("SAVP", SUITE, key(30), ""), mixed);
        assertAllShown();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void play_keyUnderThePlainProfile_takesThePacketsAsTheyCome(boolean encrypted) throws Exception {
        play(
                sdp("AVP", SUITE, key(30), ""),
                encrypted ? packets(key(30), "") : MediaTools.payloadedByGStreamer(video, "h264parse ! rtph264pay"));
        assertAllShown();
    }

    @Test
    void play_wrongKey_saysSoAndShowsNothing() throws Exception {
        List<byte[]> packets = packets(key(30), "");
        play(sdp("SAVP", SUITE, new byte[30], ""), Collections.nCopies(100, packets.get(0)));
        assertThat(camera.heard.units).isEmpty();
        assertThat(camera.heard.faults.get(0).detail()).contains("do not match the key");
    }

    @Test
    void setup_secureProfileRefused_asksAsFfmpegDoes() {
        camera.describe(sdp("SAVP", SUITE, key(30), ""));
        camera.reply(461);
        assertThat(camera.last()).startsWith("SETUP").contains(Conversation.TRANSPORT);
    }

    @ParameterizedTest
    @CsvSource({
        "a=key-mgmt:mikey aHVudGVyMg==, keys by MIKEY",
        "a=fingerprint:sha-256 AB, keys by DTLS",
        "a=crypto:1 F8_128_HMAC_SHA1_80 inline:aHVudGVyMg==, a cipher or a form of key",
        "a=crypto:1 AES_CM_128_HMAC_SHA1_80 inline:aHVudGVyMg==, a cipher or a form of key",
        "a=recvonly, no key"
    })
    void describe_otherKeying_isNamed(String line, String words) {
        camera.describe(Conversation.SDP.replace("AVP", "SAVP") + line);
        assertThat(camera.heard.causes()).containsExactly(Cause.UNSUPPORTED_ENCRYPTION);
        assertThat(camera.heard.faults.get(0).detail()).contains(words).doesNotContain("aHVu");
    }

    @ParameterizedTest
    @CsvSource({"AVP, PLAY", "SAVP, TEARDOWN"})
    void describe_otherKeyingInsideTls_playsIfPlainRtpIsGranted(String granted, String next) {
        try (Conversation secure = new Conversation("rtsps://camera.test/live", null, new LearnedQuirks())) {
            secure.describe(Conversation.SDP.replace("AVP", "SAVP") + "a=key-mgmt:mikey AQ==");
            assertThat(secure.last()).contains(Conversation.TRANSPORT);
            secure.reply(200, "Session: 1", Conversation.TRANSPORT.replace("AVP", granted));
            assertThat(secure.last()).startsWith(next);
        }
    }
}
