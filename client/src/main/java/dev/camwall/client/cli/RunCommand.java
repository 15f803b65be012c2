package dev.camwall.client.cli;

import dev.camwall.client.app.App.ConfigSource;
import dev.camwall.client.app.Failure;
import dev.camwall.client.app.RunOptions;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.model.WallConfig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Show the cameras of a YAML file, or the given URLs.")
final class RunCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "FILE | URL", description = "wall.yaml, or URLs.")
    List<String> inputs = new ArrayList<>();

    @Mixin
    WallFlags flags;

    @Override
    public Integer call() throws ConfigException, Failure {
        CommandLine command = spec.commandLine();
        flags.log.start(command);
        RunOptions options = flags.toOptions(command);
        WallConfig config = Inputs.load(inputs, command);
        ConfigSource source =
                Inputs.isUrl(inputs.get(0)) ? null : new ConfigSource(Path.of(inputs.get(0)), Inputs.loader());
        WallRun.show(config, source, options, flags, command.getOut(), app -> {});
        return 0;
    }
}
