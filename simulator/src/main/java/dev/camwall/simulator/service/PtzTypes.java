package dev.camwall.simulator.service;

import dev.camwall.simulator.device.VideoInput;
import dev.camwall.simulator.ptz.Ptz;
import dev.camwall.simulator.soap.Xml;
import java.time.Duration;

/** The PTZ types of onvif.xsd, in the generic spaces of the PTZ specification's 5.7. */
final class PtzTypes {
    /** Of pan and tilt, and of zoom. */
    record Spaces(String panTilt, String zoom) {
        private static Spaces named(String panTilt, String zoom) {
            String base = "http://www.onvif.org/ver10/tptz/";
            return new Spaces(base + "PanTiltSpaces/" + panTilt, base + "ZoomSpaces/" + zoom);
        }
    }

    static final Spaces POSITION = Spaces.named("PositionGenericSpace", "PositionGenericSpace");
    static final Spaces VELOCITY = Spaces.named("VelocityGenericSpace", "VelocityGenericSpace");
    static final Spaces SPEED = Spaces.named("GenericSpeedSpace", "ZoomGenericSpeedSpace");
    static final Duration SHORTEST_TIMEOUT = Duration.ofSeconds(1);
    /** Also the default. */
    static final Duration LONGEST_TIMEOUT = Duration.ofSeconds(60);

    private PtzTypes() {}

    /** Nothing for a camera that cannot be steered. "Pant" is the schema's spelling. */
    static Xml configuration(String tag, VideoInput input) {
        return Xml.of(
                        """
                        <{} token="{}">
                          {}
                          <tt:NodeToken>{}</tt:NodeToken>
                          <tt:DefaultAbsolutePantTiltPositionSpace>{}</tt:DefaultAbsolutePantTiltPositionSpace>
                          <tt:DefaultAbsoluteZoomPositionSpace>{}</tt:DefaultAbsoluteZoomPositionSpace>
                          <tt:DefaultContinuousPanTiltVelocitySpace>{}</tt:DefaultContinuousPanTiltVelocitySpace>
                          <tt:DefaultContinuousZoomVelocitySpace>{}</tt:DefaultContinuousZoomVelocitySpace>
                          <tt:DefaultPTZSpeed>{}</tt:DefaultPTZSpeed>
                          <tt:DefaultPTZTimeout>{}</tt:DefaultPTZTimeout>
                        </{}>
                        """,
                        tag,
                        input.ptzConfigurationToken(),
                        Configurations.entity(
                                input.ptzConfigurationToken(), input.profiles().size()),
                        input.ptzNodeToken(),
                        POSITION.panTilt(),
                        POSITION.zoom(),
                        VELOCITY.panTilt(),
                        VELOCITY.zoom(),
                        vector(Ptz.FULL_SPEED, SPEED),
                        LONGEST_TIMEOUT,
                        tag)
                .onlyIf(input.isSteerable());
    }

    static Xml node(VideoInput input) {
        return Xml.of(
                """
                <tptz:PTZNode token="{}" FixedHomePosition="true">
                  <tt:Name>{}</tt:Name>
                  <tt:SupportedPTZSpaces>{}</tt:SupportedPTZSpaces>
                  <tt:MaximumNumberOfPresets>{}</tt:MaximumNumberOfPresets>
                  <tt:HomeSupported>true</tt:HomeSupported>
                </tptz:PTZNode>
                """,
                input.ptzNodeToken(),
                input.ptzNodeToken(),
                spaces(),
                input.camera().head().presets().size());
    }

    static Xml options() {
        return Xml.of("""
                <tptz:PTZConfigurationOptions>
                  <tt:Spaces>{}</tt:Spaces>
                  <tt:PTZTimeout><tt:Min>{}</tt:Min><tt:Max>{}</tt:Max></tt:PTZTimeout>
                </tptz:PTZConfigurationOptions>
                """, spaces(), SHORTEST_TIMEOUT, LONGEST_TIMEOUT);
    }

    static Xml vector(Ptz vector, Spaces spaces) {
        return Xml.of(
                "<tt:PanTilt x=\"{}\" y=\"{}\" space=\"{}\"/><tt:Zoom x=\"{}\" space=\"{}\"/>",
                (float) vector.pan(),
                (float) vector.tilt(),
                spaces.panTilt(),
                (float) vector.zoom(),
                spaces.zoom());
    }

    private static Xml spaces() {
        return Xml.of(
                "{}{}{}{}{}{}",
                space("AbsolutePanTiltPositionSpace", POSITION.panTilt(), -1, true),
                space("AbsoluteZoomPositionSpace", POSITION.zoom(), 0, false),
                space("ContinuousPanTiltVelocitySpace", VELOCITY.panTilt(), -1, true),
                space("ContinuousZoomVelocitySpace", VELOCITY.zoom(), -1, false),
                space("PanTiltSpeedSpace", SPEED.panTilt(), 0, false),
                space("ZoomSpeedSpace", SPEED.zoom(), 0, false));
    }

    private static Xml space(String name, String uri, int least, boolean hasY) {
        Xml range = Xml.of("<tt:Min>{}</tt:Min><tt:Max>1</tt:Max>", least);
        return Xml.of(
                "<tt:{}><tt:URI>{}</tt:URI><tt:XRange>{}</tt:XRange>{}</tt:{}>",
                name,
                uri,
                range,
                Xml.of("<tt:YRange>{}</tt:YRange>", range).onlyIf(hasY),
                name);
    }
}
