package dev.camwall.client.cli;

import dev.camwall.client.app.App.ConfigSource;
import dev.camwall.client.app.Failure;
import dev.camwall.client.app.RunOptions;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.WallConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "setup", description = "Start the wall, with or without a file, and set it up in the browser.")
final class SetupCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The first save makes it. Default: wall.yaml.")
    String name = "wall.yaml";

    @Mixin
    WallFlags flags;

    @Override
    public Integer call() throws ConfigException, Failure {
        CommandLine command = spec.commandLine();
        flags.log.start(command);
        RunOptions options = flags.toOptions(command);
        Path file = Inputs.file(name, command);
        if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new ParameterException(command, "name a file in a folder that exists");
        }
        ConfigLoader loader = Inputs.loader();
        WallConfig config = ConfigLoader.isUnwritten(file) ? loader.fromText("cameras: []") : loader.load(file);
        WallRun.show(config, new ConfigSource(file, loader), options, flags, command.getOut(), app -> {});
        return 0;
    }
}
