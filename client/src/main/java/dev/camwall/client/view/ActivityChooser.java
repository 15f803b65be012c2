package dev.camwall.client.view;

import dev.camwall.client.alarm.Alarm;
import dev.camwall.client.view.Interest.Claim;
import dev.camwall.client.view.Interest.Rank;
import dev.camwall.media.control.CameraEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the cameras of all screens' activity tiles together. It has no clock of its own. Wall thread. */
public final class ActivityChooser {
    /**
     * What is known of a camera.
     *
     * @param active null while it is not watched
     * @param faulty its picture is frozen or covered, or it keeps dropping out
     * @param fresh a tile would get a picture of the present at once
     */
    public record Reading(String camera, @Nullable Boolean active, boolean down, boolean faulty, boolean fresh) {}

    /** A tile of a screen's present layout. One that the operator is using is {@code held}, and keeps its camera. */
    record Use(ActivityTile tile, boolean inSight, boolean held) {}

    private record Holder(ActivityTile tile, Claim claim) {}

    private static final long SECOND = 1_000_000_000;
    /** Only an alarm or a lost picture ends a camera's stay sooner. */
    static final long DWELL_NANOS = 6 * SECOND;
    /** Of cameras that deserve the tile equally, and have all been seen. */
    static final long TURN_NANOS = 20 * SECOND;
    /** A stumble moves no tile. */
    static final long NO_PICTURE_NANOS = SECOND;
    /** A camera that has no picture by then is passed over for as long again, so that it blocks no other. */
    static final long CONNECT_NANOS = 10 * SECOND;

    private Map<String, Interest> interests = Map.of();
    private Map<String, Long> awaitedSince = Map.of();
    private final Map<String, Long> passedOverSince = new HashMap<>();
    private Set<ActivityTile> inSight = Set.of();
    private long lastNanos;

    public ActivityChooser(long nowNanos) {
        lastNanos = nowNanos;
    }

    /** Of all cameras, in the file's order. The most urgent alarm comes first. */
    public void read(List<Reading> readings, List<Alarm> alarms, long nowNanos) {
        Map<String, Alarm> firstAlarms = new HashMap<>();
        // An outage's alarm stays open when its camera is back, and has nothing to show.
        alarms.stream()
                .filter(alarm -> !alarm.ofOutage())
                .forEach(alarm -> firstAlarms.putIfAbsent(alarm.camera(), alarm));
        Map<String, Interest> before = interests;
        interests = new LinkedHashMap<>();
        for (Reading reading : readings) {
            Interest interest =
                    Objects.requireNonNullElseGet(before.get(reading.camera()), () -> new Interest(reading));
            interest.update(reading, firstAlarms.get(reading.camera()), nowNanos - lastNanos);
            interests.put(reading.camera(), interest);
        }
        lastNanos = nowNanos;
    }

    public void onEvent(String camera, CameraEvent.Kind kind) {
        Optional.ofNullable(interests.get(camera)).ifPresent(interest -> interest.onEvent(kind));
    }

    /**
     * Gives a camera at once to each tile that has none, or has just come into sight. Call after {@link #read}.
     *
     * @param dark those of the views whose windows nobody can see
     */
    public void fill(List<View> views, Set<View> dark) {
        fill(usesOf(views, dark));
    }

    /** The same, and then moves the tiles on. Call once in each round, before the views list their panes. */
    public void choose(List<View> views, Set<View> dark) {
        List<Use> uses = usesOf(views, dark);
        fill(uses);
        replace(uses);
    }

    private static List<Use> usesOf(List<View> views, Set<View> dark) {
        return views.stream()
                .flatMap(view -> view.activityTiles(!dark.contains(view)))
                .toList();
    }

    private void fill(List<Use> uses) {
        Set<String> taken = new HashSet<>();
        List<Use> entering = new ArrayList<>();
        for (Use use : uses) {
            if (use.tile.camera == null || (use.inSight && !use.held && !inSight.contains(use.tile))) {
                entering.add(use);
            } else if (use.inSight) {
                taken.add(use.tile.camera);
            }
        }
        for (Use use : entering) {
            // There is no earlier picture to keep up while a better camera connects.
            interests.values().stream()
                    .map(interest -> interest.claim(false))
                    .min(Comparator.comparing((Claim claim) -> claim.rank() == Rank.NO_PICTURE)
                            .thenComparing(claim -> !claim.fresh())
                            .thenComparing(claim -> taken.contains(claim.camera()))
                            .thenComparing(Claim.BEST_FIRST))
                    .ifPresent(best -> {
                        use.tile.show(best.camera(), lastNanos);
                        if (use.inSight) {
                            taken.add(best.camera());
                        }
                    });
        }
        inSight = new HashSet<>();
        uses.stream().filter(Use::inSight).forEach(use -> inSight.add(use.tile));
    }

    /** The best camera that is in no tile challenges the weakest tile, the second best the next, and so on. */
    private void replace(List<Use> uses) {
        Set<String> taken = new HashSet<>();
        List<Holder> holders = holdersOf(uses, taken);
        passedOverSince.values().removeIf(since -> lastNanos - since >= CONNECT_NANOS);
        List<Claim> challengers = new ArrayList<>(holders.isEmpty() ? List.of() : challengers(taken));
        Map<ActivityTile, Claim> wanted = new HashMap<>();
        for (Holder holder : holders) {
            Stream<Claim> atHand = holder.claim.rank() == Rank.NO_PICTURE ? atHand(challengers, taken) : Stream.empty();
            Optional<Claim> best = Stream.concat(atHand, challengers.stream()).findFirst();
            best.ifPresent(challengers::remove);
            best.filter(challenger -> displaces(challenger, holder))
                    .ifPresent(challenger -> wanted.put(holder.tile, challenger));
        }
        Map<String, Long> awaitedBefore = awaitedSince;
        awaitedSince = new HashMap<>();
        for (Use use : uses) {
            Claim next = wanted.get(use.tile);
            if (next == null) {
                use.tile.next = null;
            } else if (next.fresh() && next.camera().equals(use.tile.next)) {
                use.tile.show(next.camera(), lastNanos);
                interestIn(next.camera()).onShown();
            } else {
                use.tile.next = next.camera();
                long since = awaitedBefore.getOrDefault(next.camera(), lastNanos);
                awaitedSince.put(next.camera(), since);
                if (lastNanos - since >= CONNECT_NANOS) {
                    passedOverSince.put(next.camera(), lastNanos);
                }
            }
        }
    }

    /** The tiles that may change, the weakest first. The cameras of all that are in sight are added to {@code taken}. */
    private List<Holder> holdersOf(List<Use> uses, Set<String> taken) {
        List<Holder> holders = new ArrayList<>();
        // Of tiles with one camera, the first in this order keeps it.
        List<Use> bySeniority = uses.stream()
                .filter(Use::inSight)
                .sorted(Comparator.comparing((Use use) -> !use.held)
                        .thenComparingLong(use -> use.tile.sinceNanos - lastNanos))
                .toList();
        for (Use use : bySeniority) {
            ActivityTile tile = use.tile;
            String camera = tile.camera;
            if (camera == null) {
                continue;
            }
            Interest interest = interestIn(camera);
            interest.onShown();
            Claim claim = interest.claim(true);
            boolean repeated = !taken.add(camera);
            boolean hasPicture = claim.fresh() && claim.rank() != Rank.NO_PICTURE;
            // A camera is not decoded behind the past, and needs a moment once the tile is live again.
            tile.pictureNanos = hasPicture || use.held ? lastNanos : tile.pictureNanos;
            if (use.held) {
                continue;
            }
            if (lastNanos - tile.pictureNanos >= NO_PICTURE_NANOS) {
                holders.add(new Holder(tile, claim.as(Rank.NO_PICTURE)));
            } else if (hasPicture) {
                holders.add(new Holder(tile, repeated ? claim.as(Rank.REPEATED) : claim));
            }
        }
        holders.sort(Comparator.comparing(Holder::claim, Claim.BY_RANK));
        return holders;
    }

    private List<Claim> challengers(Set<String> taken) {
        return interests.values().stream()
                .map(interest -> interest.claim(false))
                .filter(claim -> claim.rank() != Rank.NO_PICTURE && !taken.contains(claim.camera()))
                .filter(claim -> claim.fresh() || !passedOverSince.containsKey(claim.camera()))
                .sorted(Claim.BEST_FIRST)
                .toList();
    }

    /** For a tile with no picture, which cannot wait. A second view of a camera is better than none. */
    private Stream<Claim> atHand(List<Claim> challengers, Set<String> taken) {
        Stream<Claim> shown = taken.stream()
                .map(camera -> interestIn(camera).claim(true))
                .filter(claim -> claim.rank() != Rank.NO_PICTURE)
                .sorted(Claim.BEST_FIRST);
        return Stream.concat(challengers.stream(), shown).filter(Claim::fresh);
    }

    private boolean displaces(Claim challenger, Holder holder) {
        Claim own = holder.claim;
        long stayedNanos = lastNanos - holder.tile.sinceNanos;
        int order = Claim.BY_RANK.compare(challenger, own);
        if (order > 0) {
            return challenger.rank() == Rank.ALARM || own.rank() == Rank.NO_PICTURE || stayedNanos >= DWELL_NANOS;
        } else if (order < 0 || !challenger.isEventful()) {
            return false;
        } else if (challenger.unseen()) {
            return stayedNanos >= (challenger.ageNanos() <= own.ageNanos() ? DWELL_NANOS : 2 * DWELL_NANOS);
        }
        return stayedNanos >= TURN_NANOS;
    }

    private Interest interestIn(String camera) {
        return Objects.requireNonNull(interests.get(camera));
    }
}
