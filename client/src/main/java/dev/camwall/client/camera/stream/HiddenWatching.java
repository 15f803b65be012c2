package dev.camwall.client.camera.stream;

import java.util.Comparator;
import java.util.List;

/**
 * Lets warm cameras on no screen be decoded, so that they are watched, while the workers have time that no tile needs.
 * They give way before any tile loses its main stream. Wall thread.
 */
public final class HiddenWatching {
    /** Another is taken on up to this share of the workers' time, and some are given up above the next. */
    static final double ROOMY = 0.5;

    static final double CROWDED = 0.7;
    static final long STEP_NANOS = 1_000_000_000;
    static final long FIRST_REST_NANOS = 15_000_000_000L;
    private static final long LONGEST_REST_NANOS = 300_000_000_000L;

    /** A camera shows in the load once it has caught up, and a whole second of it has been measured. */
    private static final long SETTLE_NANOS = 2_500_000_000L;

    /** Of a worker, for a stream that has never played: about what 1080p takes. */
    private static final double UNKNOWN_COST = 0.15;

    /** Each begins by catching up with its GOP. */
    private static final int MOST_IN_A_STEP = 4;

    /** The first are taken on first, and given up last. */
    private List<WatchClaim> claims = List.of();

    private long nextStepNanos;
    private long restUntilNanos;
    private long restNanos = FIRST_REST_NANOS;

    public HiddenWatching(long nowNanos) {
        nextStepNanos = nowNanos + STEP_NANOS;
        restUntilNanos = nowNanos;
    }

    /** The cameras have changed. Those that stay keep their grants. */
    public void serve(List<WatchClaim> others) {
        claims = others.stream()
                .filter(claim -> claim.wanted)
                .sorted(Comparator.comparing(claim -> !claim.raisesAlarms))
                .toList();
    }

    /**
     * Returns whether it has given up cameras, after which the load that was measured no longer holds.
     *
     * @param tileWaits a tile has been refused its main stream for lack of time
     */
    public boolean update(DecodeLoad load, boolean tileWaits, long nowNanos) {
        if (nowNanos - nextStepNanos < 0 && !load.isOverloaded()) {
            return false;
        }
        nextStepNanos = nowNanos + STEP_NANOS;
        boolean needed = tileWaits || load.isOverloaded();
        if (needed || load.busyShareWith(0) > CROWDED) {
            return giveWay(load, needed, nowNanos);
        }
        if (nowNanos - restUntilNanos >= 0) {
            takeOn(load, nowNanos);
        }
        return false;
    }

    private boolean giveWay(DecodeLoad load, boolean all, long nowNanos) {
        double freed = 0;
        for (int i = claims.size() - 1; i >= 0 && (all || load.busyShareWith(-freed) > ROOMY); i--) {
            WatchClaim claim = claims.get(i);
            if (claim.granted && claim.isExtra) {
                claim.granted = false;
                freed += costOf(claim);
            }
        }
        // These would add to the load as soon as they left their screens.
        claims.stream().filter(claim -> !claim.isExtra).forEach(claim -> claim.granted = false);
        if (freed > 0) {
            // Each time that it comes soon after the last, the rest is longer, so that the choice does not flap.
            boolean again = nowNanos - restUntilNanos < LONGEST_REST_NANOS;
            restNanos = again ? Math.min(LONGEST_REST_NANOS, restNanos) : FIRST_REST_NANOS;
            restUntilNanos = nowNanos + restNanos;
            restNanos *= 2;
            nextStepNanos = nowNanos + SETTLE_NANOS;
        }
        return freed > 0;
    }

    private void takeOn(DecodeLoad load, long nowNanos) {
        double unsettled = claims.stream()
                .filter(claim -> claim.granted && claim.isExtra && nowNanos - claim.grantedNanos < SETTLE_NANOS)
                .mapToDouble(HiddenWatching::costOf)
                .sum();
        int taken = 0;
        for (WatchClaim claim : claims) {
            // One that is decoded anyway costs nothing now, and is then watched without a break when it leaves its
            // screen.
            double cost = claim.isExtra ? costOf(claim) : 0;
            if (!claim.granted && taken < MOST_IN_A_STEP && load.busyShareWith(unsettled + cost) <= ROOMY) {
                claim.granted = true;
                claim.grantedNanos = nowNanos;
                unsettled += cost;
                taken += claim.isExtra ? 1 : 0;
            }
        }
    }

    private static double costOf(WatchClaim claim) {
        return claim.cost > 0 ? claim.cost : UNKNOWN_COST;
    }
}
