package dev.camwall.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.compat.JsonNames;
import dev.camwall.client.compat.Pinned;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.renderer.handover.RenderPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.CommandSpec;

class PinnedCommandsTest {
    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void commands_withTheirFlagsAndArguments_arePinned() throws IOException {
        List<String> names = new ArrayList<>();
        collect(Main.commandLine().getCommandSpec(), names);
        Stream.of(Backend.values()).forEach(backend -> names.add("--decoder " + backend.id()));
        Stream.of(RenderPath.values()).forEach(path -> names.add("--renderer " + path.id()));

        Pinned.assertListed("commands.txt", names);
    }

    @Test
    void exitStatuses_ofEachKind_arePinned() throws IOException {
        Map<String, String> arguments = Map.of(
                "GOOD.yaml", write("good.yaml", "cameras: [{url: 'pattern:bars'}]"),
                "WRONG.yaml", write("wrong.yaml", "cameras:"),
                "MISSING.yaml", rig.file("missing.yaml").toString(),
                "REFUSING_URL", refusingUrl());

        Pinned.assertListed(
                "exit-statuses.txt",
                Stream.of(
                                "--help",
                                "--version",
                                "no-such-command",
                                "check GOOD.yaml",
                                "check WRONG.yaml",
                                "check MISSING.yaml",
                                "check GOOD.yaml --no-such-flag",
                                "run WRONG.yaml",
                                "run GOOD.yaml --size 1",
                                "demo --cameras 0",
                                "probe REFUSING_URL",
                                "probe WRONG.yaml",
                                "import WRONG.yaml",
                                "discover --timeout 0s",
                                "simulate --announce no-such-link")
                        .map(line -> Outcome.of(Stream.of(line.split(" "))
                                                .map(word -> arguments.getOrDefault(word, word))
                                                .toArray(String[]::new))
                                        .status()
                                + " camwall " + line)
                        .toList());
    }

    @Test
    void probe_jsonFields_arePinned() throws IOException {
        String json = Outcome.of("probe", refusingUrl(), "--json", "--verbose").out();

        Pinned.assertListed(
                "probe.txt", JsonNames.of("", new ObjectMapper().readTree(json)).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "run", "probe", "discover 127.0.0.1:%d --force --output"})
    void laterVersion_withKeysOfItsOwn_isRefusedForItsVersionAloneAndKept(String command) throws IOException {
        String later = "sources: []\ncameras: [{address: a}]\nversion: 2.0\n";
        String file = write("wall.yaml", later);
        Stream<String> words = Stream.of(command.formatted(rig.refusingPort()).split(" "));

        Outcome outcome = Outcome.of(Stream.concat(words, Stream.of(file)).toArray(String[]::new));

        assertThat(outcome.refusal())
                .isEqualTo(outcome.err().strip())
                .isEqualTo(file
                        + ":3: version: this file is version 2.0, and this camwall reads version 1; upgrade camwall");
        assertThat(Path.of(file)).hasContent(later);
    }

    private static void collect(CommandSpec command, List<String> names) {
        String name = command.qualifiedName();
        names.add(name);
        command.positionalParameters()
                .forEach(argument -> names.add(name
                        + (argument.required() ? " ARGUMENT" : " [ARGUMENT]")
                        + (argument.isMultiValue() ? "..." : "")));
        command.options().stream()
                .filter(flag -> !flag.hidden())
                .forEach(flag -> Stream.of(flag.names())
                        .forEach(spelling ->
                                names.add(name + " " + spelling + (flag.arity().max() > 0 ? " VALUE" : ""))));
        command.subcommands().values().forEach(inner -> collect(inner.getCommandSpec(), names));
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(rig.file(name), text).toString();
    }

    private String refusingUrl() throws IOException {
        return "rtsp://127.0.0.1:" + rig.refusingPort() + "/";
    }
}
