package dev.camwall.simulator.service;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.clip.Codec;
import dev.camwall.simulator.clip.StreamFormat;
import dev.camwall.simulator.device.Profile;
import dev.camwall.simulator.device.VideoInput;
import dev.camwall.simulator.soap.Xml;

/** The video types of onvif.xsd. Each service has its own names for their elements, which the caller gives. */
final class Configurations {
    private static final int MAX_NAME_LENGTH = 64;

    private Configurations() {}

    static Xml videoSource(String tag, VideoInput input) {
        return Xml.of(
                "<{} token=\"{}\"><tt:Framerate>{}</tt:Framerate>{}</{}>",
                tag,
                input.sourceToken(),
                Clip.FRAMES_PER_SECOND,
                resolution(mainFormat(input)),
                tag);
    }

    /** Its name is the camera's, which is where recorders keep the names of their channels. */
    static Xml source(String tag, VideoInput input) {
        StreamFormat format = mainFormat(input);
        return Xml.of(
                """
                <{} token="{}">
                  {}
                  <tt:SourceToken>{}</tt:SourceToken>
                  <tt:Bounds x="0" y="0" width="{}" height="{}"/>
                </{}>
                """,
                tag,
                input.sourceConfigurationToken(),
                entity(input.camera().name(), input.profiles().size()),
                input.sourceToken(),
                format.width(),
                format.height(),
                tag);
    }

    /** Of the first media service. */
    static Xml encoder(String tag, Profile profile, String encoding) {
        Xml h264 = Xml.of(
                "<tt:H264><tt:GovLength>{}</tt:GovLength><tt:H264Profile>Baseline</tt:H264Profile></tt:H264>",
                Clip.KEY_INTERVAL_FRAMES);
        return Xml.of(
                """
                <{} token="{}">
                  {}
                  <tt:Encoding>{}</tt:Encoding>
                  {}
                  <tt:Quality>4</tt:Quality>
                  <tt:RateControl>
                    <tt:FrameRateLimit>{}</tt:FrameRateLimit>
                    <tt:EncodingInterval>1</tt:EncodingInterval>
                    <tt:BitrateLimit>{}</tt:BitrateLimit>
                  </tt:RateControl>
                  {}
                  <tt:Multicast>
                    <tt:Address><tt:Type>IPv4</tt:Type><tt:IPv4Address>0.0.0.0</tt:IPv4Address></tt:Address>
                    <tt:Port>0</tt:Port><tt:TTL>0</tt:TTL><tt:AutoStart>false</tt:AutoStart>
                  </tt:Multicast>
                  <tt:SessionTimeout>PT60S</tt:SessionTimeout>
                </{}>
                """,
                tag,
                profile.encoderToken(),
                entity(profile.encoderToken(), 1),
                encoding,
                resolution(profile.format()),
                Clip.FRAMES_PER_SECOND,
                profile.format().kilobitsPerSecond(),
                h264.onlyIf(encoding.equals("H264")),
                tag);
    }

    /** Of the first media service. Nothing can be set, so each range holds one value. */
    static Xml encoderOptions(Profile profile) {
        StreamFormat format = profile.format();
        Xml h264 = Xml.of(
                """
                <tt:H264>
                  <tt:ResolutionsAvailable><tt:Width>{}</tt:Width><tt:Height>{}</tt:Height></tt:ResolutionsAvailable>
                  <tt:GovLengthRange>{}</tt:GovLengthRange>
                  <tt:FrameRateRange>{}</tt:FrameRateRange>
                  <tt:EncodingIntervalRange>{}</tt:EncodingIntervalRange>
                  <tt:H264ProfilesSupported>Baseline</tt:H264ProfilesSupported>
                </tt:H264>
                """,
                format.width(),
                format.height(),
                only(Clip.KEY_INTERVAL_FRAMES),
                only(Clip.FRAMES_PER_SECOND),
                only(1));
        return Xml.of(
                "<trt:Options><tt:QualityRange>{}</tt:QualityRange>{}</trt:Options>",
                only(4),
                h264.onlyIf(format.codec() == Codec.H264));
    }

    private static Xml only(int value) {
        return Xml.of("<tt:Min>{}</tt:Min><tt:Max>{}</tt:Max>", value, value);
    }

    /** Of Media2. */
    static Xml encoder2(String tag, Profile profile) {
        return Xml.of(
                """
                <{} token="{}" GovLength="{}">
                  {}
                  <tt:Encoding>{}</tt:Encoding>
                  {}
                  <tt:RateControl>
                    <tt:FrameRateLimit>{}</tt:FrameRateLimit><tt:BitrateLimit>{}</tt:BitrateLimit>
                  </tt:RateControl>
                  <tt:Quality>4</tt:Quality>
                </{}>
                """,
                tag,
                profile.encoderToken(),
                Clip.KEY_INTERVAL_FRAMES,
                entity(profile.encoderToken(), 1),
                profile.format().codec(),
                resolution(profile.format()),
                Clip.FRAMES_PER_SECOND,
                profile.format().kilobitsPerSecond(),
                tag);
    }

    static Xml entity(String name, int useCount) {
        int length = Math.min(MAX_NAME_LENGTH, name.codePointCount(0, name.length()));
        return Xml.of(
                "<tt:Name>{}</tt:Name><tt:UseCount>{}</tt:UseCount>",
                name.substring(0, name.offsetByCodePoints(0, length)),
                useCount);
    }

    private static StreamFormat mainFormat(VideoInput input) {
        return input.profiles().get(0).format();
    }

    private static Xml resolution(StreamFormat format) {
        return Xml.of(
                "<tt:Resolution><tt:Width>{}</tt:Width><tt:Height>{}</tt:Height></tt:Resolution>",
                format.width(),
                format.height());
    }
}
