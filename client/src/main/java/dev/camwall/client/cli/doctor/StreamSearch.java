package dev.camwall.client.cli.doctor;

/** Finds how many streams play at their full rate, in a few tries. */
final class StreamSearch {
    private static final double FULL_RATE = 0.97;
    private static final double SHEDDING_LOSS = 1.15;
    private static final int MOST_TRIES = 4;
    private static final double LEAST_GROWTH = 1.3;
    private static final double MOST_GROWTH = 8;

    /**
     * What a wall of some streams did.
     *
     * @param fps pictures shown in a second, over all tiles
     * @param cpuShare of all cores, from 0 to 1
     */
    record Reading(double fps, double cpuShare) {}

    /** Shows that many streams for a moment. */
    interface Load {
        Reading of(int streams) throws InterruptedException;
    }

    private StreamSearch() {}

    static boolean isFullRate(Reading reading, int streams) {
        return reading.fps >= FULL_RATE * Footage.FPS * streams;
    }

    static TrialResult.Fit run(String size, int first, Load load) throws InterruptedException {
        int fitting = 0;
        int streams = Math.min(first, Footage.MOST_STREAMS);
        for (int tries = 1; ; tries++) {
            Reading reading = load.of(streams);
            double carried = reading.fps / Footage.FPS;
            if (!isFullRate(reading, streams)) {
                // An overloaded wall gives up frames, and still shows a little less than it can carry.
                int least = Math.max(fitting, (int) carried);
                int more = Math.min(streams - 1, (int) Math.round(carried * SHEDDING_LOSS));
                return new TrialResult.Fit(size, more > least && isFullRate(load.of(more), more) ? more : least, false);
            } else if (streams == Footage.MOST_STREAMS || tries == MOST_TRIES) {
                return new TrialResult.Fit(size, streams, true);
            }
            fitting = streams;
            // It aims a little past the point at which the cores are full.
            double growth = Math.min(MOST_GROWTH, LEAST_GROWTH / Math.min(1, reading.cpuShare));
            streams = (int) Math.min(Footage.MOST_STREAMS, Math.ceil(streams * growth));
        }
    }
}
