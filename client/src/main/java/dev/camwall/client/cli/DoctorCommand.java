package dev.camwall.client.cli;

import dev.camwall.client.api.Json;
import dev.camwall.client.app.Failure;
import dev.camwall.client.cli.doctor.Diagnosis;
import dev.camwall.client.cli.doctor.DiagnosisText;
import dev.camwall.client.cli.doctor.Doctor;
import dev.camwall.client.cli.doctor.Trial;
import dev.camwall.client.cli.doctor.TrialWall;
import dev.camwall.client.cli.process.Termination;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "doctor",
        description = "Try this computer's decoders and drawing, and say what works and how much fits.")
final class DoctorCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--json", description = "Print one object, with no secret in it, to attach to a bug report.")
    boolean json;

    /** The doctor gives this to the processes that it starts. */
    @Option(names = Trial.FLAG, hidden = true)
    @Nullable
    String trial;

    @Override
    public Integer call() throws Failure, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        if (trial != null) {
            out.println(Json.write(TrialWall.run(Trial.parse(trial))));
            return ExitCode.OK;
        }
        Diagnosis diagnosis = examine();
        if (json) {
            out.println(Json.write(diagnosis));
        } else {
            DiagnosisText.print(diagnosis, out);
        }
        return diagnosis.ok() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /** A signal ends the trial that is running, and no other begins. */
    private Diagnosis examine() throws Failure {
        var unused = Termination.signalled().thenRun(Thread.currentThread()::interrupt);
        try {
            return Doctor.examine(Main.class, spec.commandLine().getErr());
        } catch (InterruptedException | Failure ended) {
            if (ended instanceof Failure failure && !Termination.signalled().isDone()) {
                throw failure;
            }
            throw new Failure("the doctor was stopped before it had finished");
        }
    }
}
