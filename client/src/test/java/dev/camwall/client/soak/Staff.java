package dev.camwall.client.soak;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Three people, each a thread, who repeat their tasks during a storm. */
final class Staff {
    private static final long PAUSE_MILLIS = 5000;

    private final LookBackTask lookBack;
    private final List<List<Map.Entry<String, Task>>> people;
    private final Ledger ledger;
    private List<Thread> threads = List.of();
    private volatile boolean working;

    Staff(Programs programs, Site site, RunningWall wall, Random seeds, Ledger ledger) {
        this.ledger = ledger;
        WallApi api = wall.api();
        lookBack = new LookBackTask(api, new Random(seeds.nextLong()));
        ExportTask export = new ExportTask(programs, api, new Random(seeds.nextLong()));
        people = List.of(
                List.of(Map.entry("looking back", lookBack), Map.entry("shift", new ShiftTask(wall))),
                List.of(
                        Map.entry("set-up", new SetUpTask(api, site, export)),
                        Map.entry("export", export),
                        Map.entry("sign-in", new SignInTask(api))),
                List.of(Map.entry("activity, tampering", new WatchTask(api, site))));
    }

    /** Each does all their tasks at least once, so the first round warms up every part. */
    void start() {
        working = true;
        threads = people.stream().map(tasks -> new Thread(() -> work(tasks))).toList();
        threads.forEach(Thread::start);
    }

    /** They finish their tasks, and do not begin them again. */
    void dismiss() {
        working = false;
    }

    boolean isBusy() {
        return threads.stream().anyMatch(Thread::isAlive);
    }

    boolean isLookingBack() {
        return lookBack.isInThePast();
    }

    private void work(List<Map.Entry<String, Task>> tasks) {
        try {
            do {
                for (Map.Entry<String, Task> task : tasks) {
                    try {
                        task.getValue().run();
                        ledger.done(task.getKey());
                    } catch (IOException | RuntimeException failure) {
                        ledger.failed(task.getKey() + ": " + failure);
                    }
                }
                Thread.sleep(working ? PAUSE_MILLIS : 0);
            } while (working);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
