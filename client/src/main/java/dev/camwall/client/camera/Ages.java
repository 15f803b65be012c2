package dev.camwall.client.camera;

import java.time.Duration;

/** Lengths of time as an operator reads them. */
public final class Ages {
    private Ages() {}

    public static String words(Duration age) {
        if (age.toDays() > 0) {
            return age.toDays() + " d " + age.toHoursPart() + " h";
        }
        if (age.toHours() > 0) {
            return age.toHours() + " h " + age.toMinutesPart() + " min";
        }
        return (age.toMinutes() > 0 ? age.toMinutes() + " min " : "") + age.toSecondsPart() + " s";
    }
}
