package dev.camwall.config.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.ArchiveConfig;
import dev.camwall.config.model.HostPort;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordingsTest extends Lists {
    private static final String MEDIAMTX = """
            playback: yes
            playbackAddress: :9990
            authInternalUsers:
              - {user: live, pass: one, permissions: [{action: read}]}
              - {user: past, pass: two, permissions: [{action: playback}]}
            pathDefaults: {record: yes}
            paths:
              dock: {source: 'rtsp://dock.example/1'}
              dock_sub: {source: 'rtsp://dock.example/2'}
              gate: {source: 'rtsp://gate.example/1', record: no}
              gate_sub: {source: 'rtsp://gate.example/2'}
              yard: {source: 'rtsp://yard.example/1', recordFormat: mpegts}
            """;

    private List<String> archives(String list) throws Exception {
        return wall(list).cameras().stream()
                .map(camera -> describe(camera.archive()))
                .toList();
    }

    private static String describe(ArchiveConfig archive) {
        return archive == null
                ? "none"
                : archive.url() + " " + archive.name()
                        + (archive.login() == null ? "" : " " + archive.login().username());
    }

    @Test
    void mediaMtx_pathsThatItPlaysBack_getAnArchiveOnItsHost() throws Exception {
        environment.put("MEDIAMTX_HOST", "nvr.example");
        assertThat(archives(MEDIAMTX))
                .containsExactly("http://nvr.example:9990 dock past", "http://nvr.example:9990 gate_sub past", "none");
        assertThat(notes).contains("MEDIAMTX_HOST", "recordFormat: fmp4");

        restream = HostPort.parse("relay.example:554").orElseThrow();
        assertThat(archives(MEDIAMTX)).startsWith("http://relay.example:9990 dock past");
        assertThat(archives(MEDIAMTX.replace("playback: yes", "playback: no"))).containsOnly("none");
    }

    @Test
    void frigate_camerasThatItRecords_getAnArchive() throws Exception {
        String frigate = """
                record: {enabled: true}
                cameras:
                  dock: {ffmpeg: {inputs: [{path: 'rtsp://dock.example/1', roles: [record]}]}}
                  gate: {record: {enabled: false}, ffmpeg: {inputs: [{path: 'rtsp://gate.example/1'}]}}
                """;

        assertThat(archives(frigate)).containsExactly("https://localhost:8971 dock", "none");
        assertThat(notes).contains("FRIGATE_HOST", "FRIGATE_UI_USERNAME", "fingerprint");
        environment.put("FRIGATE_UI_USERNAME", "wall");
        assertThat(archives(frigate + "tls: {enabled: false}")).startsWith("http://localhost:8971 dock wall");
    }
}
