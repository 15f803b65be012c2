package dev.camwall.client.cli.doctor;

import dev.camwall.client.cli.doctor.Diagnosis.Check;
import dev.camwall.client.cli.doctor.Diagnosis.Status;
import dev.camwall.client.cli.doctor.Diagnosis.Subject;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.stream.Collectors;

/** A diagnosis for a person. */
public final class DiagnosisText {
    private static final String ROW = "  %-19s %-8s %s%n";

    private static final int NOTABLY_BUSY_PERCENT = 20;

    private DiagnosisText() {}

    public static void print(Diagnosis diagnosis, PrintWriter out) {
        Diagnosis.Computer computer = diagnosis.computer();
        out.println("camwall " + diagnosis.version() + " on " + computer.system() + ", " + computer.processor() + ", "
                + computer.cores() + " cores, Java " + computer.java());
        Subject last = null;
        for (Check check : diagnosis.checks()) {
            if (check.subject() != last) {
                last = check.subject();
                out.println(last.name().charAt(0) + last.name().substring(1).toLowerCase(Locale.ROOT));
            }
            print(check, out);
        }
        out.println();
        if (!diagnosis.ok()) {
            out.println("A wall does not work on this computer as it is.");
            return;
        }
        String fits = diagnosis.fits().stream()
                .map(fit -> (fit.orMore() ? "at least " : "about ") + fit.streams() + " of " + fit.size())
                .collect(Collectors.joining(", or "));
        out.println("A wall works on this computer. H.264 streams that fit on a screen at 25 fps: " + fits + ".");
        out.println("That leaves nothing to spare, so plan for three quarters of it.");
        if (diagnosis.busyPercent() > NOTABLY_BUSY_PERCENT) {
            out.println("Other programs were using " + diagnosis.busyPercent()
                    + "% of the CPU. Without them, more would fit.");
        }
    }

    private static void print(Check check, PrintWriter out) {
        String status = check.status().name();
        out.printf(
                ROW,
                check.name(),
                check.status() == Status.FAILS ? status : status.toLowerCase(Locale.ROOT),
                check.detail());
        if (check.trial() != null && check.status() != Status.MISSING) {
            check.trial().log().forEach(line -> out.printf(ROW, "", "", "Log: " + line));
        }
        if (!check.advice().isEmpty()) {
            out.printf(ROW, "", "", check.advice());
        }
    }
}
