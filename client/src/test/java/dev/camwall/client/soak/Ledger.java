package dev.camwall.client.soak;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Counts the faults by kind, and what became of them, and likewise the tasks. Any thread may report a task. */
final class Ledger {
    private final SortedMap<String, Account> accounts = new TreeMap<>();
    private final List<String> absences = new ArrayList<>();
    private final SortedMap<String, Integer> tasksDone = new ConcurrentSkipListMap<>();
    private final List<String> failedTasks = new CopyOnWriteArrayList<>();

    private static final class Account {
        int injected;
        int timed;
        double longestSeconds;
    }

    void injected(String kind) {
        account(kind).injected++;
    }

    void recovered(String kind, double seconds) {
        Account account = account(kind);
        account.timed++;
        account.longestSeconds = Math.max(account.longestSeconds, seconds);
    }

    void absent(String description) {
        System.out.println("Not back: " + description);
        absences.add(description);
    }

    void done(String task) {
        tasksDone.merge(task, 1, Integer::sum);
    }

    void failed(String description) {
        System.out.println("Went wrong: " + description);
        failedTasks.add(description);
    }

    List<String> failedTasks() {
        return List.copyOf(failedTasks);
    }

    boolean hasSeen(List<String> kinds) {
        return accounts.keySet().containsAll(kinds);
    }

    int faults() {
        return accounts.values().stream().mapToInt(account -> account.injected).sum();
    }

    List<String> absences() {
        return List.copyOf(absences);
    }

    void print() {
        System.out.println("fault              injected  timed  longest from mending to live");
        accounts.forEach((kind, account) -> System.out.printf(
                Locale.ROOT,
                "%-17s  %8d  %5d  %s%n",
                kind,
                account.injected,
                account.timed,
                account.timed == 0 ? "-" : String.format(Locale.ROOT, "%4.1f s", account.longestSeconds)));
        System.out.println("\nTasks with the right result: " + tasksDone);
    }

    private Account account(String kind) {
        return accounts.computeIfAbsent(kind, unused -> new Account());
    }
}
