package dev.camwall.simulator.onvif;

import static dev.camwall.simulator.onvif.Soap.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.device.Reported;
import dev.camwall.simulator.onvif.Soap.Reply;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MediaTest extends OnvifFixture {
    private static final String SERVICES =
            "<dev:GetServices><dev:IncludeCapability>true</dev:IncludeCapability></dev:GetServices>";
    private static final String PROFILES2 = "<m2:GetProfiles><m2:Type>All</m2:Type></m2:GetProfiles>";
    private static final String URI2 =
            "<m2:GetStreamUri><m2:Protocol>RTSP</m2:Protocol><m2:ProfileToken>profile_1_sub</m2:ProfileToken></m2:GetStreamUri>";

    @Test
    void getProfiles_recorder_givesEachChannelsStreamsInBothServices() throws IOException {
        SimulatedDevice device = onvif.add(recorder());
        for (Reply reply :
                List.of(call(at(device, "media"), "<m:GetProfiles/>"), call(at(device, "media2"), PROFILES2))) {
            assertThat(reply.attributes("Profiles", "token"))
                    .containsExactly("profile_1_main", "profile_1_sub", "profile_2_main");
            assertThat(reply.texts("SourceToken")).containsExactly("source_1", "source_1", "source_2");
            assertThat(reply.texts("Width")).containsExactly("130", "96", "112");
            assertThat(reply.texts("NodeToken")).containsExactly("ptz_node_2");
            assertThat(reply.texts("Name")).contains("Gate & <yard>", "Dome");
        }
        assertThat(call(at(device, "media"), "<m:GetVideoSources/>").attributes("VideoSources", "token"))
                .containsExactly("source_1", "source_2");
    }

    @Test
    void getProfiles_media2WithNoType_givesNoConfigurations() throws IOException {
        Reply bare = call(at(onvif.add(camera()), "media2"), "<m2:GetProfiles/>");
        assertThat(bare.elements("Profiles")).hasSize(2);
        assertThat(bare.elements("Configurations")).isEmpty();
    }

    @Test
    void getStreamUri_bothServices_giveTheCamerasUrls() throws IOException {
        SimulatedDevice device = onvif.add(recorder());
        String first = """
                <m:GetStreamUri><m:StreamSetup><t:Stream>RTP-Unicast</t:Stream>
                <t:Transport><t:Protocol>RTSP</t:Protocol></t:Transport></m:StreamSetup>
                <m:ProfileToken>profile_2_main</m:ProfileToken></m:GetStreamUri>
                """;
        assertThat(call(at(device, "media"), first).text("Uri")).isEqualTo(dome.url());
        assertThat(call(at(device, "media2"), URI2).text("Uri")).isEqualTo(gate.subUrl());
        assertThat(call(at(device, "media2"), URI2.replace("_1_", "_2_")).outcome())
                .isEqualTo("400 ter:NoProfile");
        assertThat(call(at(device, "media"), first.replace("t:Stream", "m:Stream"))
                        .outcome())
                .isEqualTo("400 ter:TagMismatch");
    }

    @Test
    void getServices_asTheQuirksAllow_listsWhatAnswers() throws IOException {
        SimulatedDevice device = onvif.add(camera());
        assertThat(call(device.serviceUrl(), SERVICES).texts("XAddr"))
                .containsExactly(device.serviceUrl(), at(device, "media"), at(device, "media2"), at(device, "events"));
        assertThat(call(onvif.add(recorder()).serviceUrl(), SERVICES).texts("Namespace"))
                .contains("http://www.onvif.org/ver20/ptz/wsdl");

        device.setQuirk(Quirk.NO_MEDIA2, true);
        assertThat(call(device.serviceUrl(), SERVICES).texts("XAddr")).doesNotContain(at(device, "media2"));
        assertThat(call(at(device, "media2"), PROFILES2).outcome()).isEqualTo("404");

        device.setQuirk(Quirk.NO_GET_SERVICES, true);
        assertThat(call(device.serviceUrl(), SERVICES).outcome()).isEqualTo("500 ter:ActionNotSupported");
        assertThat(call(device.serviceUrl(), "<dev:GetCapabilities/>").texts("XAddr"))
                .containsExactly(device.serviceUrl(), at(device, "events"), at(device, "media"));
    }

    @Test
    void addresses_reportedWrongly_areWrongOnlyWhereAsked() throws IOException {
        SimulatedDevice device = onvif.add(camera().withReportedHost("0.0.0.0", Reported.IN_SERVICES)
                .withReportedHost("127.0.0.2", Reported.IN_SUBSCRIPTIONS)
                .withDoubledPort(Reported.IN_STREAMS, Reported.IN_SUBSCRIPTIONS));
        int port = device.address().getPort();
        int rtsp = gate.server().getPort();

        assertThat(call(device.serviceUrl(), SERVICES).text("XAddr"))
                .isEqualTo("http://0.0.0.0:" + port + "/onvif/device_service");
        assertThat(call(at(device, "media2"), URI2).text("Uri"))
                .isEqualTo("rtsp://127.0.0.1:" + rtsp + ":" + rtsp + "/cam/1/sub");
        assertThat(call(at(device, "events"), "<e:CreatePullPointSubscription/>")
                        .text("Address"))
                .startsWith("http://127.0.0.2:" + port + ":" + port + "/onvif/");
    }

    @Test
    void getProfiles_h265_isTrueInMedia2WhateverTheFirstServiceSays(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("clip.h265");
        String encode = "ffmpeg -v error -f lavfi -i color=s=98x66 -frames:v 2 -x265-params log-level=none ";
        assertThat(new ProcessBuilder((encode + file).split(" ")).start().waitFor())
                .isZero();
        try (Simulator rtsp = Simulator.start(LOOPBACK, List.of(CameraSpec.recorded("File", file)))) {
            SimulatedDevice device = onvif.add(DeviceSpec.camera(rtsp.cameras().get(0)));
            assertThat(call(at(device, "media"), "<m:GetProfiles/>").texts("Encoding"))
                    .containsExactly("H265");
            device.setQuirk(Quirk.MEDIA1_MISREPORTS_ENCODER, true);
            assertThat(call(at(device, "media"), "<m:GetProfiles/>").texts("Encoding"))
                    .containsExactly("H264");
            device.setQuirk(Quirk.MEDIA1_HIDES_ENCODER, true);
            Reply hidden = call(at(device, "media"), "<m:GetProfiles/>");
            assertThat(hidden.elements("Profiles")).hasSize(1);
            assertThat(hidden.elements("VideoEncoderConfiguration")).isEmpty();

            Reply second = call(at(device, "media2"), PROFILES2);
            assertThat(List.of(second.text("Encoding"), second.text("Width"), second.text("Height")))
                    .containsExactly("H265", "98", "66");
        }
    }
}
