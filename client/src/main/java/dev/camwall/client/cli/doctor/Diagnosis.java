package dev.camwall.client.cli.doctor;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the doctor has found. It reads no configuration, and names neither the computer nor its user.
 *
 * @param ok whether a wall with no flags shows the right pixels, in a window if there is a display
 * @param fits for such a wall on a 1920x1080 screen
 * @param busyPercent of the cores, which other programs were using just before that was tried
 */
public record Diagnosis(
        boolean ok,
        String version,
        Computer computer,
        List<Check> checks,
        List<TrialResult.Fit> fits,
        int busyPercent) {
    public record Computer(String system, String processor, int cores, String java) {}

    public enum Subject {
        DRAWING,
        DECODING,
        SOUND,
        FONTS,
        FOLDERS
    }

    public enum Status {
        WORKS,
        MISSING,
        FAILS
    }

    /**
     * One thing that was tried.
     *
     * @param advice how to get what is missing or mend what fails, or empty
     * @param trial the wall that showed it, if one did
     */
    public record Check(
            Subject subject,
            String name,
            Status status,
            String detail,
            String advice,
            @Nullable TrialResult trial) {}
}
