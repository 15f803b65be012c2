package dev.camwall.protocol.payload;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.sdp.TrackFormat;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the name and parameters of a sound format mean to a decoder. */
final class SoundFormats {
    private static final Map<String, Codec> CODECS = Map.ofEntries(
            Map.entry("PCMU", Codec.PCMU),
            Map.entry("PCMA", Codec.PCMA),
            Map.entry("OPUS", Codec.OPUS),
            Map.entry("MPEG4-GENERIC", Codec.AAC),
            Map.entry("MP4A-LATM", Codec.AAC),
            Map.entry("G722", Codec.G722),
            Map.entry("G723", Codec.G723),
            Map.entry("L8", Codec.L8),
            Map.entry("L16", Codec.L16),
            Map.entry("L24", Codec.L24),
            Map.entry("MPA", Codec.MPA),
            Map.entry("AC3", Codec.AC3),
            Map.entry("AMR", Codec.AMR),
            Map.entry("AMR-WB", Codec.AMR_WB),
            Map.entry("GSM", Codec.GSM),
            Map.entry("SPEEX", Codec.SPEEX));

    /** The number is in kbit/s at 8000 samples a second. */
    private static final Pattern G726 = Pattern.compile("(AAL2-)?G726(?:-(16|24|32|40))?");

    private static final int TELEPHONE_RATE = 8000;

    /** In a StreamMuxConfig of version 0, the decoder's own starts after this many bits. */
    private static final int LATM_HEADER_BITS = 15;

    private SoundFormats() {}

    /** Null if it cannot be heard. */
    static @Nullable Codec codec(TrackFormat format) {
        Matcher g726 = G726.matcher(format.encoding());
        if (g726.matches()) {
            return g726.group(1) == null ? Codec.G726 : Codec.G726_AAL2;
        }
        Map<String, String> parameters = format.parameters();
        if (format.encoding().startsWith("AMR") && !"1".equals(parameters.get("octet-align"))) {
            return null;
        }
        boolean configInBand = format.encoding().equals("MP4A-LATM")
                && aacConfig(format).isEmpty()
                && !"0".equals(parameters.get("cpresent"));
        return configInBand ? Codec.AAC_LATM : CODECS.get(format.encoding());
    }

    static Track.Sound describe(Codec codec, TrackFormat format) {
        // G.722's clock runs at half of its rate (RFC 3551 4.5.2). Video's clock stands for one that was not stated.
        int rate = switch (codec) {
            case G722 -> 2 * TELEPHONE_RATE;
            default -> format.clockRate() == TrackFormat.USUAL_CLOCK_RATE ? TELEPHONE_RATE : format.clockRate();
        };
        String channels = format.parameters().getOrDefault("channels", "");
        Matcher g726 = G726.matcher(format.encoding());
        return new Track.Sound(
                rate,
                channels.matches("[1-8]") ? Integer.parseInt(channels) : 1,
                g726.matches() ? Integer.parseInt(Objects.requireNonNullElse(g726.group(2), "32")) / Byte.SIZE : 0,
                codec == Codec.AAC ? aacConfig(format) : "");
    }

    /** The AudioSpecificConfig in hex. Without one, a decoder takes the stated rate and channels for plain AAC's. */
    private static String aacConfig(TrackFormat format) {
        String config = format.parameters().getOrDefault("config", "");
        if (!config.matches("(\\p{XDigit}{2}){2,64}")) {
            return "";
        }
        if (!format.encoding().equals("MP4A-LATM")) {
            return config;
        }
        ByteBuf mux = Unpooled.wrappedBuffer(HexFormat.of().parseHex(config + "00"));
        byte[] own = new byte[mux.readableBytes() - 2];
        for (int i = 0; i < own.length; i++) {
            own[i] = (byte) SoundDepacketizer.read(mux, LATM_HEADER_BITS + i * Byte.SIZE, Byte.SIZE);
        }
        return HexFormat.of().formatHex(own);
    }
}
