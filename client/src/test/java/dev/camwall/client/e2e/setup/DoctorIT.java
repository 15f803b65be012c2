package dev.camwall.client.e2e.setup;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.PretendedVaapi;
import dev.camwall.client.e2e.rig.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class DoctorIT {
    @RegisterExtension
    final Rig rig = new Rig();

    private static Map<String, String> statuses(JsonNode report) {
        Map<String, String> statuses = new LinkedHashMap<>();
        report.get("checks")
                .forEach(check -> statuses.put(
                        check.get("name").asText(), check.get("status").asText()));
        return statuses;
    }

    @Test
    void doctor_withNoDisplay_triesHeadlessAndNamesNoHome() throws Exception {
        Path home = Files.createDirectory(rig.file("home-of-somebody"));
        Files.writeString(home.resolve("camwall-evidence"), "in the way");
        Map<String, String> environment =
                Map.of("JAVA_OPTS", "-Duser.home=" + home, "JAVA_TOOL_OPTIONS", "-Dhttp.proxyPassword=hunter2");

        Child doctor = Camwall.command(rig, environment, "doctor", "--json");

        assertThat(doctor.exitStatus(Duration.ofMinutes(3))).as(doctor.output()).isZero();
        JsonNode report = new ObjectMapper().readTree(doctor.out());
        assertThat(statuses(report))
                .containsEntry("headless, shader", "works")
                .containsEntry("headless, software", "works")
                .containsEntry("window", "missing")
                .containsEntry("software", "works")
                .containsEntry("libyuv", "works")
                .containsEntry("speaker", "works")
                .containsEntry("history", "works")
                .containsEntry("evidence", "fails")
                .containsKeys("cuda", "vaapi", "scripts");
        assertThat(report.get("fits").findValuesAsText("size")).containsExactly("360p", "1080p");
        assertThat(report.at("/fits/0/streams").asInt()).isPositive();
        assertThat(doctor.out()).contains("~/camwall-evidence").doesNotContain("somebody", "hunter2");
    }

    @Test
    void doctor_withADriverThatPaintsWrongPixels_failsAndSaysHowToAvoidIt() throws Exception {
        Child doctor = Camwall.command(rig, new PretendedVaapi(rig).environment(), "doctor");

        assertThat(doctor.exitStatus(Duration.ofMinutes(3))).isEqualTo(1);
        assertThat(doctor.out())
                .containsPattern("software +works +h264 and h265")
                .containsPattern("vaapi +FAILS +h264: wrong pixels")
                .contains("--decoder software");
    }

    @Test
    void doctor_terminatedInATrial_endsItAndBeginsNoOther() throws Exception {
        Child doctor = Camwall.command(rig, Map.of(), "doctor");
        ProcessHandle process = ProcessHandle.of(doctor.pid()).orElseThrow();
        doctor.awaitOutput("(Trying) ");
        List<ProcessHandle> trials = new ArrayList<>();
        eventually(() -> assertThat(trials.addAll(process.children().toList())).isTrue());

        doctor.terminate();

        assertThat(doctor.exitStatus()).isEqualTo(1);
        assertThat(doctor.err())
                .endsWith("the doctor was stopped before it had finished\n")
                .doesNotContain("Exception");
        // One that nobody has reaped yet has no command.
        eventually(() ->
                assertThat(trials).allMatch(trial -> trial.info().command().isEmpty()));
    }

    @Test
    void doctor_withNoOpenGlOrLibyuv_failsAndSaysHowToGetThem() throws Exception {
        Path libraries = Files.createDirectory(rig.file("libraries"));
        Files.writeString(libraries.resolve("libyuv.so.0"), "no library");
        Map<String, String> noDriver = Map.of(
                "__EGL_VENDOR_LIBRARY_FILENAMES",
                rig.file("none.json").toString(),
                "LD_LIBRARY_PATH",
                libraries.toString());
        Child doctor = Camwall.command(rig, noDriver, "doctor");

        assertThat(doctor.exitStatus()).isEqualTo(1);
        assertThat(doctor.out())
                .containsPattern("headless, software +FAILS")
                .containsPattern("libyuv +missing")
                .contains("libegl-mesa0", "libyuv0", "A wall does not work");
    }
}
