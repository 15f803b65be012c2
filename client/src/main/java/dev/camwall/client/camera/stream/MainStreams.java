package dev.camwall.client.camera.stream;

import dev.camwall.client.camera.stream.MainStreamClaim.Need;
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

    private List<MainStreamClaim> claims = List.of();
    /** So that a thousand claims are not each compared with all the others. */
    private Map<String, List<MainStreamClaim>> byDevice = Map.of();

    private long calmFromNanos;
    private long nextStepNanos;

    public MainStreams(List<MainStreamClaim> claims, long nowNanos) {
        serve(claims);
        calmFromNanos = nowNanos;
        nextStepNanos = nowNanos;
    }

    /** The cameras have changed. Those that stay keep their grants. */
    public void serve(List<MainStreamClaim> others) {
        claims = List.copyOf(others);
        byDevice = claims.stream().collect(Collectors.groupingBy(claim -> claim.device));
    }

    /** Whether a tile goes without its main stream for lack of the workers' time. */
    public boolean refusesForLoad() {
        return claims.stream().anyMatch(claim -> claim.refusedForLoad && claim.cost <= ROOMY);
    }

    public void update(DecodeLoad load, long nowNanos) {
        if (load.isOverloaded()) {
            calmFromNanos = nowNanos + CALM_NANOS;
        }
        for (MainStreamClaim claim : claims) {
            if (claim.need == Need.NONE || claim.need == Need.FIXED) {
                claim.granted = false;
                claim.refusedForLoad = false;
            } else if (claim.need == Need.URGENT && !claim.granted && !claim.refusedForLoad) {
                grantUrgent(claim, nowNanos);
            } else if (claim.granted && claim.shedding && !claim.mayRecover && claim.cost > COST_OF_ONE_WORKER) {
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

    private void grantUrgent(MainStreamClaim urgent, long nowNanos) {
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
        List<MainStreamClaim> losers = claims.stream()
                .filter(claim -> claim.granted && claim.need == Need.WANTED)
                .toList();
        if (losers.isEmpty()) {
            losers = claims.stream()
                    .filter(claim -> claim.granted && claim.shedding)
                    .toList();
        }
        for (MainStreamClaim loser : losers.subList(losers.size() * 3 / 4, losers.size())) {
            takeBack(loser, nowNanos);
        }
    }

    private static void takeBack(MainStreamClaim claim, long nowNanos) {
        change(claim, false, nowNanos);
        claim.refusedForLoad = true;
        claim.timesTakenBack++;
    }

    private void grantOne(DecodeLoad load, long nowNanos) {
        boolean mayGrant = nowNanos - calmFromNanos >= 0;
        double unsettled = 0;
        for (MainStreamClaim claim : claims) {
            unsettled +=
                    claim.granted && nowNanos - claim.changedNanos < SETTLE_NANOS ? expectedCost(claim, nowNanos) : 0;
        }
        boolean granted = false;
        for (MainStreamClaim claim : claims) {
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

    private static double expectedCost(MainStreamClaim claim, long nowNanos) {
        double halfLife = COST_HALF_LIFE_NANOS * (1 << Math.min(claim.timesTakenBack, MOST_DOUBLINGS));
        return claim.cost * Math.pow(0.5, (double) (nowNanos - claim.changedNanos) / halfLife);
    }

    private boolean isDeviceFull(MainStreamClaim of) {
        return places(of) >= MAX_FOR_ONE_DEVICE;
    }

    private int places(MainStreamClaim of) {
        int places = 0;
        for (MainStreamClaim claim : byDevice.getOrDefault(of.device, List.of())) {
            places += claim.isGranted() && !claim.failing ? 1 : 0;
        }
        return places;
    }

    private static void change(MainStreamClaim claim, boolean granted, long nowNanos) {
        claim.granted = granted;
        claim.refusedForLoad = false;
        claim.changedNanos = nowNanos;
    }
}
