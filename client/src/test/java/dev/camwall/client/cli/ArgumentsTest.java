package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run                                         | FILE
            run a.yaml b.yaml                           | one file
            run a.yaml --ful-screen                     | --ful-screen
            run a.yaml --size 1920                      | WIDTHxHEIGHT
            run a.yaml --size 8x8                       | from 64
            run a.yaml --duration soon                  | --duration
            run a.yaml --listen 9464                    | HOST:PORT
            run a.yaml --decoder magic                  | software
            run a.yaml --renderer magic                 | shader
            run a.yaml --headless --fullscreen          | needs a window
            run a.yaml --screenshot absent/wall.png     | folder that exists
            run a.yaml --log-file absent/wall.log       | folder that exists
            run a.yaml --log-file src                   | ordinary file
            demo --cameras 0                            | from 1 to 1024
            simulate --cameras 1025                     | from 1 to 1024
            chek a.yaml                                 | chek
            """)
    void execute_wrongArguments_exitsTwoAndNamesTheCause(String line, String cause) {
        assertThat(Outcome.of(line.split(" ")).refusal()).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rtsp://admin:hush@door.example/",
                "rnu rtsp://admin:hush@door.example/",
                "check a.yaml rtsp://admin:hush@door.example/",
                "check a.yaml admin:hush@door.example",
                "check a.yaml rtsp://door.example/?password=hush",
                "check a.yaml --url=rtsp://admin:hush@door.example/",
                "check ftp://admin:hush@door.example/",
                "run a.yaml rtsp://admin:hush@door.example/",
                "run a.yaml --size rtsp://admin:hush@door.example/",
                "run a.yaml --duration rtsp://admin:hush@door.example/",
                "run a.yaml --stats=rtsp://admin:hush@door.example/"
            })
    void execute_urlInTheWrongPlace_doesNotEchoItsPassword(String line) {
        Outcome outcome = Outcome.of(line.split(" "));

        assertThat(outcome.refusal()).isNotBlank();
        assertThat(outcome.err()).doesNotContain("hush");
    }

    @Test
    void execute_noCommand_exitsTwoAndListsTheCommands() {
        Outcome outcome = Outcome.of();

        assertThat(outcome.refusal()).isNotBlank();
        assertThat(outcome.err()).contains("demo", "run", "check", "simulate");
    }

    @Test
    void help_ofRun_listsItsFlags() {
        Outcome outcome = Outcome.of("run", "--help");

        assertThat(outcome.status()).isZero();
        assertThat(outcome.out())
                .contains(
                        "--fullscreen",
                        "--size",
                        "--headless",
                        "--listen",
                        "--stats",
                        "--duration",
                        "--screenshot",
                        "--decoder",
                        "--renderer");
    }
}
