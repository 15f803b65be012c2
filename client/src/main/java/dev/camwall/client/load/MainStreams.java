package dev.camwall.client.load;

import dev.camwall.client.load.Claim.Need;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Grants main streams while their devices and this machine can bear them, and takes them back under overload. One
 * comes back only when its measured cost fits with room to spare, so the choice does not flap.
 */
public final class MainStreams {
    /** Recorders have a few main streams' worth of bandwidth for all their viewers. */
    public static final int MAX_FOR_ONE_DEVICE = 4;

    static final long CALM_NANOS = 10_000_000_000L;
    static final long STEP_NANOS = 500_000_000;

    /** A change of stream shows in the load once it has connected and had a key frame. */
    static final long SETTLE_NANOS = 4_000_000_000L;

    private static final double ROOMY = 0.75;

    /** A stream is decoded by one worker at a time. */
    private static final double COST_OF_ONE_WORKER = 0.9;

    private static final int MOST_DOUBLINGS = 6;

    /**
     * A cost that was measured under another program's load is too high, so it counts for less as it ages: more slowly
     * each time that it has proved true.
     */
    private static final double COST_HALF_LIFE_NANOS = 150e9;

    private List<Claim> claims = List.of();
    /** So that a thousand claims are not each compared with all the others. */
    private Map<String, List<Claim>> byDevice = Map.of();

    private long calmFromNanos;
    private long nextStepNanos;

    public MainStreams(List<Claim> claims, long nowNanos) {
        serve(claims);
        calmFromNanos = nowNanos;
        nextStepNanos = nowNanos;
    }

    /** The cameras have changed. Those that stay keep their grants. */
    public void serve(List<Claim> others) {
        claims = List.copyOf(others);
        byDevice = claims.stream().collect(Collectors.groupingBy(claim -> claim.device));
    }

    public void update(Load load, long nowNanos) {
        if (load.isOverloaded()) {
            calmFromNanos = nowNanos + CALM_NANOS;
        }
        for (Claim claim : claims) {
            if (claim.need == Need.NONE || claim.need == Need.FIXED) {
                claim.granted = false;
                claim.refusedForLoad = false;
            } else if (claim.need == Need.URGENT && !claim.granted && !claim.refusedForLoad) {
                grantUrgent(claim, nowNanos);
            } else if (claim.granted && claim.shedding && claim.cost > COST_OF_ONE_WORKER) {
                takeBack(claim, nowNanos);
            } else if (claim.granted
                    && claim.need == Need.WANTED
                    && !claim.failing
                    && places(claim) > MAX_FOR_ONE_DEVICE) {
                // Streams that were down have come back.
                change(claim, false, nowNanos);
            }
        }
        if (nowNanos - nextStepNanos >= 0) {
            nextStepNanos = nowNanos + STEP_NANOS;
            if (load.isOverloaded()) {
                takeSomeBack(nowNanos);
            }
            grantOne(load, nowNanos);
        }
    }

    private void grantUrgent(Claim urgent, long nowNanos) {
        if (isDeviceFull(urgent)) {
            claims.stream()
                    .filter(other -> other.granted && other.need == Need.WANTED && other.device.equals(urgent.device))
                    .findFirst()
                    .ifPresent(other -> change(other, false, nowNanos));
        }
        if (!isDeviceFull(urgent)) {
            change(urgent, true, nowNanos);
        }
    }

    private void takeSomeBack(long nowNanos) {
        List<Claim> losers = claims.stream()
                .filter(claim -> claim.granted && claim.need == Need.WANTED)
                .toList();
        if (losers.isEmpty()) {
            losers = claims.stream()
                    .filter(claim -> claim.granted && claim.shedding)
                    .toList();
        }
        for (Claim loser : losers.subList(losers.size() * 3 / 4, losers.size())) {
            takeBack(loser, nowNanos);
        }
    }

    private static void takeBack(Claim claim, long nowNanos) {
        change(claim, false, nowNanos);
        claim.refusedForLoad = true;
        claim.timesTakenBack++;
    }

    private void grantOne(Load load, long nowNanos) {
        boolean mayGrant = nowNanos - calmFromNanos >= 0;
        double unsettled = 0;
        for (Claim claim : claims) {
            unsettled +=
                    claim.granted && nowNanos - claim.changedNanos < SETTLE_NANOS ? expectedCost(claim, nowNanos) : 0;
        }
        boolean granted = false;
        for (Claim claim : claims) {
            if (claim.need == Need.NONE || claim.isGranted()) {
                continue;
            }
            if (isDeviceFull(claim)) {
                claim.refusedForLoad = false;
            } else if (!mayGrant
                    || expectedCost(claim, nowNanos) > ROOMY
                    || load.busyShareWith(unsettled + expectedCost(claim, nowNanos)) > ROOMY) {
                claim.refusedForLoad = true;
            } else if (!granted) {
                granted = true;
                change(claim, true, nowNanos);
            }
        }
    }

    private static double expectedCost(Claim claim, long nowNanos) {
        double halfLife = COST_HALF_LIFE_NANOS * (1 << Math.min(claim.timesTakenBack, MOST_DOUBLINGS));
        return claim.cost * Math.pow(0.5, (double) (nowNanos - claim.changedNanos) / halfLife);
    }

    private boolean isDeviceFull(Claim of) {
        return places(of) >= MAX_FOR_ONE_DEVICE;
    }

    private int places(Claim of) {
        int places = 0;
        for (Claim claim : byDevice.getOrDefault(of.device, List.of())) {
            places += claim.isGranted() && !claim.failing ? 1 : 0;
        }
        return places;
    }

    private static void change(Claim claim, boolean granted, long nowNanos) {
        claim.granted = granted;
        claim.refusedForLoad = false;
        claim.changedNanos = nowNanos;
    }
}
