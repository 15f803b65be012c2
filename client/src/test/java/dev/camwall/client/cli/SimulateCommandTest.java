package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.schema.WallSchema;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.CameraConfig;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class SimulateCommandTest {
    private static final Map<String, String> ENVIRONMENT = Map.of("CAMERA_PASSWORD", "hush");

    @Test
    void simulate_onvifAndLogin_printsAWallThatLoadsWithThePasswordAsAVariable(@TempDir Path folder) throws Exception {
        Outcome outcome = simulate(ENVIRONMENT, "--onvif", "--login", "o'${neil}");

        assertThat(outcome.status()).isZero();
        assertThat(outcome.out() + outcome.err()).doesNotContain("hush");
        WallSchema.assertValid(outcome.out());
        CameraConfig camera = new ConfigLoader(ENVIRONMENT)
                .load(Files.writeString(folder.resolve("wall.yaml"), outcome.out()))
                .cameras()
                .get(0);
        assertThat(camera.url().toString()).matches("onvif://127.0.0.1:[1-9]\\d*/onvif/device_service");
        assertThat(camera.login().username()).isEqualTo("o'${neil}");
        assertThat(camera.login().password().reveal()).isEqualTo("hush");
    }

    @Test
    void simulate_loginWithoutAPassword_namesTheVariable() {
        assertThat(simulate(Map.of(), "--login", "admin").refusal()).contains("CAMERA_PASSWORD");
    }

    @Test
    void simulate_unknownInterface_namesIt() {
        Outcome outcome = simulate(Map.of(), "--announce", "no-such-link");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("no network interface named no-such-link");
    }

    private static Outcome simulate(Map<String, String> environment, String... flags) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        CommandLine main = Main.commandLine("simulate");
        main.getSubcommands().get("simulate").<SimulateCommand>getCommand().environment = environment;
        String line = "simulate --cameras 1 --listen 127.0.0.1:0 --duration 1ms " + String.join(" ", flags);
        int status = main.setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(line.split(" "));
        return new Outcome(status, out.toString(), err.toString());
    }
}
