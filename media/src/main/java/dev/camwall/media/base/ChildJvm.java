package dev.camwall.media.base;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Prepares another process with this one's Java and classes. */
public final class ChildJvm {
    /** These may hold this process's agents and ports, and a JVM prints them at its start, with any password. */
    private static final Set<String> JVM_VARIABLES = Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private ChildJvm() {}

    /** Each flag is one word, as the JVM itself takes it. */
    public static ProcessBuilder builder(List<String> flags, Class<?> entry, String... arguments) {
        String java = System.getProperty("java.home");
        String launcher = System.getProperty("camwall.launcher", "");
        // java.exe would lose the letters of a path that the system's code page lacks.
        List<String> command = new ArrayList<>(
                launcher.endsWith(".exe")
                        ? List.of(launcher, "--jvm", java)
                        : List.of(Path.of(java, "bin", "java").toString()));
        command.addAll(flags);
        command.add("-Djava.class.path=" + System.getProperty("java.class.path"));
        command.add(entry.getName());
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(JVM_VARIABLES);
        return builder;
    }
}
