package dev.camwall.client.e2e.source;

import java.util.List;
import java.util.Locale;

/** One camera's samples in words, for the message of a failed test. */
final class Timeline {
    private Timeline() {}

    /** One line for each run of samples that claim the same. */
    static String of(List<Sample> samples, double faultSeconds, double mendedSeconds) {
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT, "The faults began at 0 s, and were mended at %+.1f s.%n", mendedSeconds - faultSeconds));
        int start = 0;
        for (int end = 0; end < samples.size(); end++) {
            Sample first = samples.get(start);
            Sample last = samples.get(end);
            if (end + 1 == samples.size() || !samples.get(end + 1).claims().equals(first.claims())) {
                text.append(String.format(
                        Locale.ROOT,
                        "  %+6.1f to %+6.1f s: picture %s to %s; %s%n",
                        first.askedSeconds() - faultSeconds,
                        last.askedSeconds() - faultSeconds,
                        ageOf(first),
                        ageOf(last),
                        first.claims()));
                start = end + 1;
            }
        }
        return text.toString();
    }

    private static String ageOf(Sample sample) {
        double age = sample.tile().ageSeconds();
        return Double.isInfinite(age) ? "absent" : String.format(Locale.ROOT, "%.1f s old", age);
    }
}
