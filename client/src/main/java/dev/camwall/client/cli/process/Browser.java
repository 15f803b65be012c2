package dev.camwall.client.cli.process;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens the user's browser. The packaged runtime has no AWT to do it with. */
public final class Browser {
    private static final Logger LOG = LoggerFactory.getLogger(Browser.class);

    private Browser() {}

    /** It does not wait. A failure is logged without the link, which may be a secret. */
    public static void open(String link) {
        String system = System.getProperty("os.name");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", link)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", link);
        try {
            var unused = new ProcessBuilder(command)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start()
                    .onExit()
                    .thenAccept(ended -> {
                        if (ended.exitValue() != 0) {
                            warn(command.get(0) + " ended with status " + ended.exitValue());
                        }
                    });
        } catch (IOException missing) {
            warn(command.get(0) + " cannot be started");
        }
    }

    private static void warn(String why) {
        LOG.warn("No browser was opened, as {}. Open the printed link yourself.", why);
    }
}
