package dev.camwall.client.wall.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.ring.Taping;
import dev.camwall.decoder.codec.SoundDecoder;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.payload.PayloadFormats;
import dev.camwall.protocol.rtp.RtpReceiver;
import dev.camwall.protocol.sdp.SessionDescription;
import dev.camwall.protocol.sdp.TrackFormat;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.bytedeco.ffmpeg.ffmpeg;
import org.bytedeco.javacpp.Loader;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A tone of 440 Hz goes from ffmpeg's encoders through a description and RTP packets to decoded samples. */
class SoundFormatsTest {
    private static final String TONE = " -nostdin -v error -f lavfi -i sine=440:d=0.8 ";

    @TempDir
    Path folder;

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "pcm_mulaw -ar 8000",
                "pcm_alaw -ar 16000 -ac 2",
                "g722 -ar 16000",
                "g726le -ar 8000 -b:a 16k",
                "g726le -ar 8000 -b:a 24k",
                "g726le -ar 8000 -b:a 32k",
                "g726le -ar 8000 -b:a 40k",
                "g726 -ar 8000 -b:a 16k",
                "g726 -ar 8000 -b:a 24k",
                "g726 -ar 8000 -b:a 32k",
                "g726 -ar 8000 -b:a 40k",
                "pcm_s16be -ar 16000",
                "pcm_s16be -ar 44100",
                "pcm_s16be -ar 44100 -ac 2",
                "pcm_s24be -ar 8000 -ac 2",
                "mp2 -ar 32000 -b:a 384k",
                "libmp3lame -ar 16000",
                "aac -ar 16000",
                "aac -ar 48000 -ac 2 -rtpflags +latm",
                "libopus -ar 48000",
                "libspeex -ar 8000",
                "libspeex -ar 16000"
            })
    void sound_asFfmpegSendsIt_isTheTone(String encoder) throws Exception {
        List<byte[]> packets = sentByFfmpeg("ffmpeg", encoder);

        assertTone(Files.readString(folder.resolve("sdp")), packets);
    }

    /** The system's ffmpeg has no encoder for it. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "libopencore_amrnb -ar 8000 -b:a 12200 -max_delay 100000",
                "libvo_amrwbenc -ar 16000 -b:a 23850 -max_delay 100000"
            })
    void amr_asFfmpegSendsIt_isTheTone(String encoder) throws Exception {
        List<byte[]> packets = sentByFfmpeg(Loader.load(ffmpeg.class), encoder);

        assertTone(Files.readString(folder.resolve("sdp")), packets);
    }

    @ParameterizedTest
    @CsvSource({
        "aac -ar 16000, a=fmtp:97, a=fmtp:104",
        "aac -ar 48000 -ac 2 -rtpflags +latm, a=fmtp:97, a=fmtp:104",
        "aac -ar 16000, config=, nothing=",
        "aac -ar 44100 -ac 2, a=fmtp, a=nothing",
        "aac -ar 16000 -rtpflags +latm, config=, nothing=",
        "g726le -ar 8000 -b:a 32k, G726-32/8000, g726"
    })
    void sound_wronglyDescribed_isTheTone(String encoder, String right, String wrong) throws Exception {
        List<byte[]> packets = sentByFfmpeg("ffmpeg", encoder);
        String sdp = Files.readString(folder.resolve("sdp"));

        assertThat(sdp).contains(right);
        assertTone(sdp.replace(right, wrong), packets);
    }

    /** Each of the encoder's frames loses some bytes at its start, and gains a payload header. */
    @ParameterizedTest
    @CsvSource({
        "3, '', libgsm -ar 8000 -f gsm, 33, 0, ''",
        "4, '', g723_1 -ar 8000 -b:a 6300 -f g723_1, 48, 0, ''",
        "97, L8/8000, pcm_u8 -ar 8000 -f u8, 160, 0, ''",
        "97, AC3/48000, ac3 -ar 48000 -b:a 96k -f ac3, 384, 0, 0001",
        "97, MPEG4-GENERIC/16000, aac -ar 16000 -f adts, 0, 0, ''",
        "97, MP4A-LATM/16000, aac -ar 16000 -f latm, 0, 3, ''"
    })
    void sound_thatFfmpegDoesNotSend_isTheTone(
            int type, String name, String encoder, int frameBytes, int cut, String header) throws Exception {
        Taping.tool(folder, "ffmpeg" + TONE + "-c:a " + encoder + " tone");
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("tone")));
        List<byte[]> packets = new ArrayList<>();
        for (int at = 0, size; at < file.limit(); at += size) {
            int stated = encoder.endsWith("latm")
                    ? 3 + (file.getShort(at + 1) & 0x1FFF)
                    : (file.getInt(at + 2) >> 5) & 0x1FFF;
            size = Math.min(frameBytes > 0 ? frameBytes : stated, file.limit() - at);
            packets.add(ByteBuffer.allocate(12 + header.length() / 2 + size - cut)
                    .putInt(0x80800000 | type << 16 | packets.size())
                    .putInt(0)
                    .putInt(1)
                    .put(HexFormat.of().parseHex(header))
                    .put(file.slice(at + cut, size - cut))
                    .array());
        }

        assertTone("m=audio 0 RTP/AVP " + type + (name.isEmpty() ? "" : "\na=rtpmap:97 " + name), packets);
    }

    /** The packets wait in the socket. Should it fill, only the tone's end is lost. */
    private List<byte[]> sentByFfmpeg(String program, String encoder) throws Exception {
        List<byte[]> packets = new ArrayList<>();
        try (DatagramChannel socket =
                DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            int port = socket.socket().getLocalPort();
            Taping.tool(
                    folder,
                    program + TONE + "-c:a " + encoder + " -sdp_file sdp -f rtp rtp://127.0.0.1:" + port + "?rtcpport="
                            + port);
            socket.configureBlocking(false);
            for (ByteBuffer one = ByteBuffer.allocate(2048); socket.receive(one.clear()) != null; ) {
                packets.add(Arrays.copyOf(one.array(), one.position()));
            }
        }
        return packets;
    }

    private static void assertTone(String sdp, List<byte[]> packets) {
        TrackFormat format = PayloadFormats.chooseSound(new SessionDescription(sdp).soundFormats());
        Track track = PayloadFormats.track(PayloadFormats.codec(format), format);
        ShortBuffer heard = ShortBuffer.allocate(1 << 17);
        AtomicInteger rate = new AtomicInteger();
        try (SoundDecoder decoder = new SoundDecoder(track);
                RtpReceiver receiver = new RtpReceiver(
                        format.payloadType(),
                        format.clockRate(),
                        0,
                        PayloadFormats.open(
                                track,
                                format,
                                ByteBufAllocator.DEFAULT,
                                unit -> {
                                    try (unit) {
                                        decoder.decode(unit, (samples, samplesInASecond) -> {
                                            heard.put(samples);
                                            rate.set(samplesInASecond);
                                        });
                                    }
                                },
                                codec -> {}),
                        lost -> {})) {
            packets.forEach(packet -> receiver.onRtp(Unpooled.wrappedBuffer(packet), 0, packet.length, 0));
        }

        // Nearly all the power of a tenth of a second is at the tone's frequency. Noise or a wrong rate would spread
        // it.
        assertThat(heard.position()).isGreaterThan(rate.get() * 3 / 10);
        int count = rate.get() / 10;
        double sine = 0;
        double cosine = 0;
        double power = 0;
        for (int i = 2 * count; i < 3 * count; i++) {
            double sample = heard.get(i);
            sine += sample * Math.sin(2 * Math.PI * 440 * i / rate.get());
            cosine += sample * Math.cos(2 * Math.PI * 440 * i / rate.get());
            power += sample * sample;
        }
        assertThat(2 * (sine * sine + cosine * cosine) / count / power).isGreaterThan(0.9);
        assertThat(Math.sqrt(power / count)).as("loudness").isBetween(1500.0, 4000.0);
    }
}
