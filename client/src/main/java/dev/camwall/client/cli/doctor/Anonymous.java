package dev.camwall.client.cli.doctor;

import java.util.regex.Pattern;

/** Takes the user's name out of the paths in a text. */
final class Anonymous {
    private Anonymous() {}

    static String of(String text) {
        return of(text, System.getProperty("user.home"), System.getProperty("user.name"));
    }

    /** Folders outside the home are named after their user too, as on another disk or in the temporary folder. */
    static String of(String text, String home, String user) {
        String shown = home.length() > 1 ? text.replace(home, "~") : text;
        // A kiosk's user is called like the program's own folders.
        if (!user.isEmpty() && !user.equals("camwall")) {
            shown = shown.replaceAll(
                    "(?iu)([/\\\\](?:[^/\\\\\\s]*[-_.])?)" + Pattern.quote(user) + "(?![\\p{L}\\p{N}])", "$1USER");
        }
        return shown.replaceAll("\\p{Cc}", " ");
    }
}
