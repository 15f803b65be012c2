package dev.camwall.benchmark.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The flag for the folder of made video. */
final class CacheOption {
    @Option(
            names = "--cache",
            paramLabel = "FOLDER",
            description = "Where the footage is kept. Default: ${DEFAULT-VALUE}.")
    Path folder = Path.of(System.getProperty("user.home"), ".cache", "camwall", "bench");
}
