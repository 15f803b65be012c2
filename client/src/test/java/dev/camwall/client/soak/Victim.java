package dev.camwall.client.soak;

import dev.camwall.simulator.server.Fault;
import dev.camwall.simulator.server.SimulatedCamera;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Takes one camera through its faults, dealt from a shuffled deck. The seed fixes their order and lengths; each starts
 * once the camera is back from the last, save for a few that strike during the recovery. Times are in seconds.
 */
final class Victim {
    private static final String REBOOT = "REBOOT";
    private static final String NEW_SIZE = "NEW_SIZE";
    private static final String NEW_CODEC = "NEW_CODEC";
    private static final double HASTY_SHARE = 0.15;
    private static final double ABSENT_AFTER = 30;

    /** A wrong password is left out, as the wall answers it by leaving the whole device alone for 15 minutes. */
    static final List<String> KINDS = Stream.concat(
                    Stream.of(Fault.values())
                            .filter(fault -> fault != Fault.NONE && fault != Fault.WRONG_PASSWORD)
                            .map(Fault::name),
                    Stream.of(REBOOT, NEW_SIZE, NEW_CODEC))
            .toList();

    /** After these, the wall by design keeps a camera off its main stream for a time that doubles up to 30 minutes. */
    static final List<String> DELAYS = List.of("SLOW_LINK", "LAGGING", "WRONG_CLOCK");

    private enum Phase {
        RESTING,
        BROKEN,
        RECOVERING
    }

    private final String name;
    private final SimulatedCamera camera;
    private final Footage usual;
    private final List<Footage> films;
    private final List<String> spared;
    private final Random random;
    private final Ledger ledger;
    private final List<String> deck = new ArrayList<>();
    private Footage present;
    private Phase phase = Phase.RESTING;
    private String kind = "";
    private boolean hasty;
    private double rest;
    private double due;
    private double mendedAt;

    /** With no films, the camera keeps its size and codec. */
    Victim(
            String name,
            SimulatedCamera camera,
            Footage usual,
            List<Footage> films,
            List<String> spared,
            Random random,
            Ledger ledger) {
        this.name = name;
        this.camera = camera;
        this.usual = usual;
        this.films = films;
        this.spared = spared;
        this.random = random;
        this.ledger = ledger;
        present = usual;
    }

    String name() {
        return name;
    }

    /** The sighting is no older than {@code now}. Outside a storm, a fault runs its course and no other starts. */
    void step(double now, Sighting seen, boolean storming) {
        if (phase == Phase.RECOVERING) {
            watch(now, seen);
        } else if (phase == Phase.BROKEN && now >= due) {
            mend(now, storming);
        } else if (phase == Phase.RESTING && storming && now >= due) {
            strike(now);
        } else if (phase == Phase.RESTING && !storming && !present.equals(usual)) {
            kind = present.hasCodecOf(usual) ? NEW_SIZE : NEW_CODEC;
            ledger.injected(kind);
            show(usual);
            awaitRecovery(now);
        }
    }

    /** A tile that shows the past cannot be live, so its time to recover starts anew. */
    void excuse(double now) {
        mendedAt = now;
    }

    /** Mended, live at the full rate, and on the stream that it began with. */
    boolean isCalm(Sighting seen) {
        return phase == Phase.RESTING
                && present.equals(usual)
                && seen.isLiveWithin(1)
                && seen.format().equals(usual.format())
                && seen.field("degraded").equals("false");
    }

    private void strike(double now) {
        kind = deal();
        ledger.injected(kind);
        due = now + random.nextDouble(2, 12);
        rest = random.nextDouble(0, 6);
        hasty = random.nextDouble() < HASTY_SHARE;
        if (isChange(kind)) {
            List<Footage> others = films.stream()
                    .filter(film -> !film.equals(present) && film.hasCodecOf(present) == kind.equals(NEW_SIZE))
                    .toList();
            show(others.get((int) (random.nextDouble() * others.size())));
            awaitRecovery(now);
        } else {
            camera.inject(kind.equals(REBOOT) ? Fault.DOWN : Fault.valueOf(kind));
            phase = Phase.BROKEN;
        }
    }

    private void mend(double now, boolean storming) {
        if (kind.equals(REBOOT)) {
            camera.change(present.spec(), true);
        }
        camera.inject(Fault.NONE);
        if (hasty && storming) {
            strike(now);
        } else {
            awaitRecovery(now);
        }
    }

    private void awaitRecovery(double now) {
        phase = Phase.RECOVERING;
        mendedAt = now;
    }

    private void watch(double now, Sighting seen) {
        double waited = now - mendedAt;
        if (seen.isLiveWithin(waited) && (films.isEmpty() || seen.format().equals(present.format()))) {
            ledger.recovered(kind, waited);
        } else if (waited > ABSENT_AFTER) {
            ledger.absent((int) waited + " s after " + kind + ", " + seen.fields());
        } else {
            return;
        }
        phase = Phase.RESTING;
        due = now + rest;
    }

    private void show(Footage next) {
        camera.change(next.spec(), !next.hasCodecOf(present));
        present = next;
    }

    private String deal() {
        if (deck.isEmpty()) {
            KINDS.stream().filter(card -> !films.isEmpty() || !isChange(card)).forEach(deck::add);
            deck.removeAll(spared);
            Collections.shuffle(deck, random);
        }
        return deck.remove(deck.size() - 1);
    }

    private static boolean isChange(String kind) {
        return kind.equals(NEW_SIZE) || kind.equals(NEW_CODEC);
    }
}
