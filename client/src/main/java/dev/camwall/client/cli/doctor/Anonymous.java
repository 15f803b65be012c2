package dev.camwall.client.cli.doctor;

import java.io.File;
import java.util.List;
import java.util.regex.Pattern;

/** Takes the user's name out of the paths in a text, and the host out of an X11 display's name. */
final class Anonymous {
    private static final String WORD_END = "(?![\\p{L}\\p{N}])";

    private Anonymous() {}

    static String of(String text) {
        return of(text, System.getProperty("user.home"), System.getProperty("user.name"));
    }

    /** Folders outside the home are named after their user too, as on another disk or in the temporary folder. */
    static String of(String text, String home, String user) {
        String shown = home.length() > 1 ? text.replaceAll("(?<!\\S)" + Pattern.quote(home) + WORD_END, "~") : text;
        for (String name : List.of(user, new File(home).getName())) {
            // A kiosk's user is called like the program's own folders.
            if (!name.isEmpty() && !name.equals("camwall")) {
                shown = shown.replaceAll(
                        "(?iu)([/\\\\](?:[^/\\\\\\s]*[-_.])?)" + Pattern.quote(name) + WORD_END, "$1USER");
            }
        }
        return shown.replaceAll("(?<=display )[^\\s:]+(?=:\\d)", "HOST").replaceAll("\\p{Cc}", " ");
    }
}
