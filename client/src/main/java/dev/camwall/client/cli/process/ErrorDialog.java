package dev.camwall.client.cli.process;

import java.io.Console;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.stream.Collectors;

/** Keeps an error in view after a double click, whose console closes with the program, if it has one at all. */
public final class ErrorDialog {
    private static final int MAX_LINES = 20;

    private ErrorDialog() {}

    /** Returns once the message, which is already on standard error, has been dismissed. */
    @SuppressWarnings("SystemConsoleNull") // A console that is no terminal reads nothing, which is handled too.
    public static void keepVisible(String message) {
        Console console = System.console();
        if (console != null) {
            System.err.println("Press Enter to close.");
            if (console.readLine() != null) {
                return;
            }
        }
        // The heading also keeps the message from being taken for an option or for markup.
        String text =
                "camwall has stopped.\n\n" + message.lines().limit(MAX_LINES).collect(Collectors.joining("\n"));
        for (List<String> dialog : dialogs(text)) {
            if (shows(dialog)) {
                return;
            }
        }
    }

    /** The desktop's own programs, which work even where the error is that OpenGL does not. */
    private static List<List<String>> dialogs(String text) {
        return List.of(
                List.of("zenity", "--error", "--no-markup", "--title=camwall", "--text=" + text),
                List.of("kdialog", "--title", "camwall", "--error", text),
                List.of(
                        "osascript",
                        "-e",
                        "on run argv\ndisplay alert \"camwall\" message (item 1 of argv)\nend run",
                        text),
                List.of("xmessage", "-center", "-title", "camwall", text));
    }

    private static boolean shows(List<String> dialog) {
        try {
            new ProcessBuilder(dialog)
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
            return true;
        } catch (IOException notInstalled) {
            return false;
        }
    }
}
