package dev.camwall.client.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Command;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PtzRoutesTest {
    private static final String PATH = "/api/cameras/Yard/ptz";

    private ServedWall served;

    @BeforeEach
    void serve() throws IOException {
        served = new ServedWall(null);
    }

    @AfterEach
    void close() {
        served.close();
    }

    private ServedWall.Answer post(String body) throws IOException {
        return served.send("POST " + PATH + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: "
                + body.getBytes(UTF_8).length + "\r\n\r\n" + body);
    }

    @Test
    void postAndDelete_steerableCamera_giveTheWallItsCommands() throws IOException {
        post("{\"pan\": -1, \"zoom\": 0.5}");
        post("{\"preset\": \"Gate\"}");
        served.ask("DELETE", PATH);

        assertThat(served.wall.commands)
                .containsExactly(
                        new Command.Move("Yard", -1, 0, 0.5),
                        new Command.GoTo("Yard", "Gate"),
                        new Command.Stop("Yard"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"pan\": null}",
                "{\"pan\": 1.01}",
                "{\"tilt\": -1e999}",
                "{\"zoom\": \"1\"}",
                "{\"preset\": 1}",
                "{\"pan\": 0, \"preset\": \"Gate\"}",
                "{\"pan\": 1, \"hold\": \"1h\"}"
            })
    void post_wrongFields_gives400AndReachesNoWall(String body) throws IOException {
        assertThat(post(body).status()).isEqualTo(400);
        assertThat(served.wall.commands).isEmpty();
    }

    @Test
    void get_steerableFixedOrUnknown_saysWhich() throws IOException {
        assertThat(served.ask("GET", PATH).body()).isEqualToIgnoringWhitespace("""
            {"camera": "Yard", "steerable": true, "turns": true, "zooms": false, "presets": ["Gate"],
             "moving": true, "error": "no answer: for 2 s"}
            """);
        assertThat(served.ask("GET", "/api/cameras/Entr%C3%A9e%20%22A%22/ptz").body())
                .contains("\"steerable\":false", "this camera cannot be steered");
        assertThat(served.ask("GET", "/api/cameras/Garden/ptz").status()).isEqualTo(404);
    }
}
