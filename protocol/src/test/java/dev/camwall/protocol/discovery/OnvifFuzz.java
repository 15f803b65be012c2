package dev.camwall.protocol.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.FaultException;
import dev.camwall.protocol.events.EventReading;
import dev.camwall.protocol.onvif.model.DeviceDescription;
import dev.camwall.protocol.onvif.model.Endpoint;
import dev.camwall.protocol.onvif.model.Numbering;
import dev.camwall.protocol.onvif.model.Profile;
import dev.camwall.protocol.onvif.model.Service;
import dev.camwall.protocol.onvif.model.Services;
import dev.camwall.protocol.onvif.model.StreamAddress;
import dev.camwall.protocol.onvif.model.StreamSelector;
import dev.camwall.protocol.onvif.model.VideoChannel;
import dev.camwall.protocol.ptz.PtzReading;
import dev.camwall.protocol.soap.Rejection;
import dev.camwall.protocol.soap.SoapReading;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Xml;
import io.netty.util.NetUtil;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * SOAP replies, notifications and discovery matches. An input that begins with a tag is a whole document. Few changed
 * documents are still XML, so any other input is lines of values, for a reply that has every part that is read.
 */
public final class OnvifFuzz {
    private static final Endpoint DEVICE = new Endpoint(false, "camera.test", 80, Endpoint.USUAL_PATH);

    private static final String TEMPLATE = """
            <Envelope><Body><Reply>
              <Capabilities><Device><XAddr>$</XAddr></Device><Media><XAddr>$</XAddr></Media>
                <PTZ><XAddr>$</XAddr></PTZ></Capabilities>
              <Profiles token="$"><Name>$</Name>
                <VideoSourceConfiguration><SourceToken>$</SourceToken></VideoSourceConfiguration>
                <VideoEncoderConfiguration><Resolution><Width>$</Width><Height>$</Height></Resolution>
                </VideoEncoderConfiguration></Profiles>
              <Uri>$</Uri>
              <SubscriptionReference><Address>$</Address>
                <ReferenceParameters><Id>$</Id></ReferenceParameters></SubscriptionReference>
              <CurrentTime>$</CurrentTime><TerminationTime>$</TerminationTime>
              <NotificationMessage><Topic>$</Topic><Message><Message PropertyOperation="$">
                <Source><SimpleItem Name="$" Value="$"/></Source><Data><SimpleItem Name="State" Value="$"/></Data>
              </Message></Message></NotificationMessage>
              <PTZConfigurationOptions><PTZTimeout><Min>$</Min><Max>$</Max></PTZTimeout>
                <Spaces><ContinuousPanTiltVelocitySpace><URI>$</URI><XRange><Min>$</Min><Max>$</Max></XRange>
                </ContinuousPanTiltVelocitySpace></Spaces></PTZConfigurationOptions>
              <Preset token="$"/>
            </Reply>
            <ProbeMatches><ProbeMatch><Scopes>$</Scopes><XAddrs>$</XAddrs></ProbeMatch></ProbeMatches>
            </Body></Envelope>""";

    private OnvifFuzz() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        byte[] document = bytes.length > 0 && bytes[0] == '<' ? bytes : filled(new String(bytes, UTF_8));
        for (ProbeMatch match : ProbeMatch.read(ByteBuffer.wrap(document), NetUtil.LOCALHOST4)) {
            assertThat(URI.create(match.endpoint().url()).getHost()).isEqualTo("127.0.0.1");
            assertThat(match.scopes().name() + match.scopes().hardware()).hasSizeLessThan(document.length);
        }
        attempt(() -> read(SoapReading.resultOf(document)));
    }

    private static byte[] filled(String lines) {
        Iterator<String> values = lines.lines().iterator();
        return Pattern.compile("\\$")
                .matcher(TEMPLATE)
                .replaceAll(slot -> Matcher.quoteReplacement(values.hasNext() ? escaped(values.next()) : ""))
                .getBytes(UTF_8);
    }

    private static String escaped(String value) {
        return value.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    }

    private static void read(Xml reply) {
        Services services = Services.read(DEVICE, reply);
        List<Profile> profiles =
                reply.all("Profiles").stream().map(Profile::read).toList();
        List<VideoChannel> channels = VideoChannel.group(List.of(), profiles, new Numbering());
        DeviceDescription device = new DeviceDescription(
                DEVICE, services, DeviceDescription.placesOf(profiles, channels, new Numbering()), channels, true);
        if (services.has(DeviceDescription.mediaOf(services))) {
            attempt(() -> check(device.streamRequest(
                    device.profilesOf(new StreamSelector(1, null, null, true)).get(0), false)));
        }
        attempt(() ->
                assertThat(StreamAddress.read(DEVICE, reply).url()).matches("(?s)rtsps?://camera\\.test:\\d+[/?].*"));
        assertThat(EventReading.eventsIn(reply)).allMatch(event -> event.input().length() <= 64);
        attempt(() -> EventReading.requestsAfter(services, reply).forEach(OnvifFuzz::check));
        if (services.has(Service.PTZ)) {
            PtzReading.requestsAfter(services, reply).forEach(OnvifFuzz::check);
        }
    }

    /** Whatever a request repeats of a reply, it goes to the same host and is still XML. */
    private static void check(SoapRequest request) {
        assertThat(request.url()).matches("(?s)http://camera\\.test:\\d+[/?].*");
        byte[] sent = SoapRequest.envelope(request.headers(), request.body()).toDocument();
        assertThat(Xml.parse(ByteBuffer.wrap(sent))).isPresent();
    }

    private static void attempt(Runnable parser) {
        try {
            parser.run();
        } catch (FaultException | Rejection typed) {
            assertThat(Rejection.faultOf(typed).detail()).isNotBlank();
        }
    }
}
