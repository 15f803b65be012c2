package dev.camwall.client.cli;

import dev.camwall.client.cli.process.ErrorDialog;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;

/** A start with no arguments, as from an icon: it opens the nearest wall.yaml, or else the demo. */
final class DoubleClick {
    /** Notepad adds the last ending, and Explorer hides it. */
    private static final List<String> NAMES = List.of("wall.yaml", "wall.yml", "wall.yaml.txt");

    private DoubleClick() {}

    static int open(boolean hasDisplay, Function<String[], CommandLine> parser) {
        String launcher = System.getProperty("camwall.launcher", System.getProperty("jpackage.app-path", ""));
        Optional<Path> file = find(folders(launcher, System.getenv(), System.getProperty("user.home")));
        if (file.isEmpty() && !hasDisplay) {
            // With no desktop this was typed, by someone who wants to know the commands.
            return parser.apply(new String[0]).execute();
        }
        System.out.println(file.map(found -> "Opening " + found).orElse("There is no wall.yaml, so this is the demo")
                + ". For the commands, run: camwall --help");
        String[] arguments =
                file.map(found -> new String[] {"run", found.toString()}).orElse(new String[] {"demo"});
        StringWriter errors = new StringWriter();
        int status = ExitCode.SOFTWARE;
        try {
            status = parser.apply(arguments).setErr(new PrintWriter(errors)).execute(arguments);
        } catch (LinkageError missingLibrary) {
            errors.write("camwall: " + missingLibrary + System.lineSeparator());
        }
        System.err.print(errors);
        if (status != ExitCode.OK) {
            ErrorDialog.keepVisible(errors.toString());
        }
        return status;
    }

    /** The launcher's folder, the archive's top folder, the user's and the machine's. */
    static List<Path> folders(String launcher, Map<String, String> environment, String home) {
        List<Path> folders = new ArrayList<>();
        Path beside = Path.of(launcher).getParent();
        if (beside != null) {
            folders.add(beside);
            if (beside.endsWith("bin") && beside.getParent() != null) {
                folders.add(beside.getParent());
            }
        }
        Path chosen = Path.of(environment.getOrDefault("XDG_CONFIG_HOME", ""));
        folders.add((chosen.isAbsolute() ? chosen : Path.of(home, ".config")).resolve("camwall"));
        folders.add(Path.of("/etc/camwall"));
        return folders;
    }

    static Optional<Path> find(List<Path> folders) {
        return folders.stream()
                .flatMap(folder -> NAMES.stream().map(folder::resolve))
                // A link to nowhere is an error to show. The demo in its place could pass for the cameras.
                .filter(file -> Files.exists(file) || Files.isSymbolicLink(file))
                .findFirst();
    }
}
