package dev.camwall.client.e2e.source;

import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** One kind of source under one fault, and what must hold of its camera's samples. */
record Cell(Row row, Fault fault) {
    /** The promise: nothing that is further behind than this is called live. */
    private static final double LIVE_LIMIT_SECONDS = 4;

    /** For the time between two frames, and the way from the card to the sender's socket. */
    private static final double SLACK_SECONDS = 0.5;

    /** A repeated picture is noticed after 10 s and two key frames. */
    private static final double NOTICING_REPEATS_SECONDS = 12;

    /** Tile, API and metrics are read one after another, so only what lasts for this long and this often counts. */
    private static final double STEADY_SECONDS = 3;

    private static final int STEADY_SAMPLES = 5;

    String camera() {
        return row.name + " " + fault.words();
    }

    /** Whether all three have steadily said live, of pictures that were fresh and taken in this span of time. */
    boolean wasLive(List<Sample> samples, double fromSeconds, double toSeconds) {
        // A slow link takes a camera down again and again, and the dot stays away for a while after that.
        boolean mayBeUnstable = fault == Fault.FALLS_BEHIND;
        return holdsSteadily(
                samples,
                sample -> sample.askedSeconds() < toSeconds
                        && sample.tile().capturedSeconds().orElse(-1) >= fromSeconds
                        && sample.tile().ageSeconds() <= limitSeconds()
                        && sample.allAgree()
                        && (sample.tile().greenDot()
                                || (mayBeUnstable && sample.api().live() && sample.unstable())));
    }

    void verify(List<Sample> samples, double faultSeconds, double mendedSeconds) {
        List<String> problems = new ArrayList<>(falseClaims(samples, faultSeconds));
        if (holdsSteadily(samples, sample -> !sample.allAgree())) {
            problems.add("Tile, API and metrics disagreed for " + STEADY_SECONDS + " s.");
        }
        if (!wasLive(samples, 0, faultSeconds)) {
            problems.add("It was not live before the fault.");
        }
        List<Sample> underFault = samples.stream()
                .filter(sample -> sample.askedSeconds() > faultSeconds && sample.askedSeconds() < mendedSeconds)
                .toList();
        if (!faultShowed(underFault)) {
            problems.add(
                    fault == Fault.REPEATS
                            ? "It was not marked frozen, with the state live and identical_picture."
                            : "The fault did not show in the picture, so the cell proves nothing.");
        }
        // This sender never stops, so it shows whether one camera's fault spreads to another.
        if (fault == Fault.REPEATS && underFault.stream().anyMatch(Sample::isOffline)) {
            problems.add("It lost its connection, though only other cameras' senders had stopped.");
        }
        if (!wasLive(samples, mendedSeconds, Double.POSITIVE_INFINITY)) {
            problems.add("It was not live after the fault was mended.");
        }
        if (!problems.isEmpty()) {
            fail("%s: %s%n%s", camera(), String.join(" ", problems), Timeline.of(samples, faultSeconds, mendedSeconds));
        }
    }

    private double limitSeconds() {
        return LIVE_LIMIT_SECONDS + row.ownDelaySeconds + SLACK_SECONDS;
    }

    /** One sample is enough to fail. Tells of the worst. */
    private List<String> falseClaims(List<Sample> samples, double faultSeconds) {
        double limit = limitSeconds() + (fault == Fault.REPEATS ? NOTICING_REPEATS_SECONDS : 0);
        double worstAge = limit;
        List<String> worst = List.of();
        for (int i = 1; i < samples.size(); i++) {
            Sample sample = samples.get(i);
            double age = sample.tile().greenDot() ? sample.tile().ageSeconds() : 0;
            if (callsFresh(sample.api(), false) || callsFresh(sample.metric(), sample.up())) {
                // They were read between two screenshots, and are given the newer picture of the two.
                double asked = sample.askedSeconds();
                age = Math.max(
                        age,
                        Math.min(
                                sample.tile().ageAt(asked),
                                samples.get(i - 1).tile().ageAt(asked)));
            }
            if (age > worstAge) {
                worstAge = age;
                worst = List.of(String.format(
                        Locale.ROOT,
                        "At %+.1f s it was called live with a picture %.1f s old, over the limit of %.1f s (%s).",
                        sample.askedSeconds() - faultSeconds,
                        age,
                        limit,
                        sample.claims()));
            }
        }
        return worst;
    }

    /** Only a sender that really repeats may be live with an old picture, and only if that is said. */
    private boolean callsFresh(Sample.Claim claim, boolean up) {
        return (claim.live() || up) && !(fault == Fault.REPEATS && claim.identical());
    }

    private boolean faultShowed(List<Sample> underFault) {
        return switch (fault) {
            case DIES, STALLS, ENDS_CLEANLY ->
                holdsSteadily(underFault, sample -> sample.tile().ageSeconds() > limitSeconds());
            // The wall may shed a backlog long before the limit.
            case FALLS_BEHIND ->
                underFault.stream()
                        .anyMatch(
                                sample -> !sample.api().live() || sample.tile().ageSeconds() > row.ownDelaySeconds + 1);
            case REPEATS ->
                holdsSteadily(
                        underFault,
                        sample -> sample.tile().amberBand()
                                && sample.api().live()
                                && sample.api().identical());
            // It may be over between two samples. The old senders are gone, so being live afterwards is the proof.
            case RESTARTS -> true;
        };
    }

    private static boolean holdsSteadily(List<Sample> samples, Predicate<Sample> condition) {
        int start = 0;
        for (int i = 0; i < samples.size(); i++) {
            if (!condition.test(samples.get(i))) {
                start = i + 1;
            } else if (i - start + 1 >= STEADY_SAMPLES
                    && samples.get(i).askedSeconds() - samples.get(start).askedSeconds() >= STEADY_SECONDS) {
                return true;
            }
        }
        return false;
    }
}
