package dev.camwall.client.cli;

import dev.camwall.client.cli.process.LogFile;
import dev.camwall.client.cli.process.Termination;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** {@code --log-file}. Only a wrong name is refused: a disk that is full or read-only must not keep the wall off. */
final class LogFlag {
    @Option(
            names = "--log-file",
            paramLabel = "FILE",
            description = "Also write the log to this file. With its three older files it stays below 20 MiB.")
    @Nullable
    Path name;

    void start(CommandLine command) {
        if (name == null) {
            return;
        }
        File file = locate(name, command);
        Logger log = LoggerFactory.getLogger(LogFlag.class);
        Termination.copyErrorsTo(new LogFile(
                file,
                cause -> log.warn("Cannot write the log file, so it lacks lines until that is mended: {}", cause)));
        // Also dates the message of a start that fails.
        log.info("Logging to {}", file);
    }

    /** Rotation renames the file, which must not happen to a link or a device. */
    private static File locate(Path name, CommandLine command) {
        try {
            File file = name.toFile().getCanonicalFile();
            File folder = file.getParentFile();
            if (folder != null && folder.isDirectory() && (file.isFile() || !file.exists())) {
                return file;
            }
        } catch (IOException unusable) {
            throw new ParameterException(command, "--log-file cannot be used: " + unusable.getMessage());
        }
        throw new ParameterException(command, "--log-file needs the name of an ordinary file, in a folder that exists");
    }
}
