package dev.camwall.client.cli;

import dev.camwall.client.view.BuiltInEffects;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.WallConfig;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Reads the {@code FILE | URL...} of a command. */
final class Inputs {
    private Inputs() {}

    /** A login with no scheme counts too, lest it be echoed as the name of a missing file. */
    static boolean isUrl(String argument) {
        return argument.contains("://")
                || argument.matches("(?is)(file|pattern):.*")
                || (argument.matches("(?s).*:.*@.*") && !new File(argument).exists());
    }

    static ConfigLoader loader() {
        return new ConfigLoader(System.getenv(), BuiltInEffects.ofEffects());
    }

    static WallConfig load(List<String> arguments, CommandLine command) throws ConfigException {
        ConfigLoader loader = loader();
        if (arguments.stream().allMatch(Inputs::isUrl)) {
            return loader.fromUrls(arguments);
        }
        if (arguments.size() > 1) {
            throw new ParameterException(command, "give one file, or only URLs");
        }
        return loader.load(file(arguments.get(0), command));
    }

    static Path file(String argument, CommandLine command) {
        if (isUrl(argument)) {
            throw new ParameterException(command, "give a file, not a URL");
        }
        try {
            return Path.of(argument);
        } catch (InvalidPathException unspellable) {
            throw new ParameterException(command, "the file's name cannot be used: " + unspellable.getReason());
        }
    }
}
