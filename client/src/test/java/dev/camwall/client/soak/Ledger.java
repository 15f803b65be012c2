package dev.camwall.client.soak;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/** Counts the faults by kind, and what became of them. */
final class Ledger {
    private final SortedMap<String, Account> accounts = new TreeMap<>();
    private final List<String> absences = new ArrayList<>();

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
    }

    private Account account(String kind) {
        return accounts.computeIfAbsent(kind, unused -> new Account());
    }
}
