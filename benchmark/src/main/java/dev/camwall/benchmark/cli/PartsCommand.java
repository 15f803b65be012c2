package dev.camwall.benchmark.cli;

import dev.camwall.benchmark.rig.ThreadUse;
import dev.camwall.benchmark.rig.Workload;
import dev.camwall.benchmark.trial.PartsTrial;
import dev.camwall.benchmark.trial.TrialPlan;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "parts",
        description = "Lists camwall's CPU time and wake-ups by thread, and its memory by part, for each run.")
final class PartsCommand implements Callable<Integer> {
    /** A kind of thread with less of the CPU time gets no row of its own. */
    private static final double NOTABLE_SHARE = 0.002;

    @Mixin
    Runs runs;

    @Parameters(paramLabel = "WORK", arity = "0..1", description = "Default: 16x360p.")
    Workload work = Workload.parse("16x360p");

    @Override
    public Integer call() throws IOException {
        TrialPlan plan = runs.plan();
        PrintWriter out = runs.spec.commandLine().getOut();
        for (int run = 0; run < runs.runs; run++) {
            PartsTrial.Parts parts = PartsTrial.run(work, plan);
            printThreads(parts, out);
            printMemory(parts.mebibytes(), out);
        }
        return 0;
    }

    private static void printThreads(PartsTrial.Parts parts, PrintWriter out) {
        ThreadUse all = parts.threads().values().stream().reduce(ThreadUse.NONE, ThreadUse::plus);
        out.println("| Threads | Microseconds a frame | Wake-ups a frame |\n|---|---|---|");
        parts.threads().entrySet().stream()
                .filter(each -> (double) each.getValue().cpuNanos() >= NOTABLE_SHARE * (double) all.cpuNanos())
                .sorted(Map.Entry.comparingByValue(
                        Comparator.comparingLong(ThreadUse::cpuNanos).reversed()))
                .forEach(each -> printUse(each.getKey(), each.getValue(), parts.frames(), out));
        printUse("All", all, parts.frames(), out);
        out.println();
    }

    private static void printUse(String name, ThreadUse use, double frames, PrintWriter out) {
        out.printf(
                Locale.ROOT,
                "| %s | %.0f | %.2f |%n",
                name,
                (double) use.cpuNanos() / 1e3 / frames,
                (double) use.wakeUps() / frames);
    }

    private static void printMemory(Map<String, Double> mebibytes, PrintWriter out) {
        out.println("| Part | MiB resident |\n|---|---|");
        mebibytes.forEach((part, size) -> out.printf(Locale.ROOT, "| %s | %.0f |%n", part, size));
        out.printf(
                Locale.ROOT,
                "| All | %.0f |%n%n",
                mebibytes.values().stream().mapToDouble(size -> size).sum());
    }
}
