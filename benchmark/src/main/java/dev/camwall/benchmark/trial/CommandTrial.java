package dev.camwall.benchmark.trial;

import dev.camwall.benchmark.rig.Argv;
import dev.camwall.benchmark.rig.Cameras;
import dev.camwall.benchmark.rig.Player;
import dev.camwall.benchmark.rig.ProcessGroup;
import dev.camwall.benchmark.rig.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times camwall's commands that read a file and end, from launch to exit. Each must succeed. */
public final class CommandTrial {
    /** Neither {@code check} nor {@code import} connects to a camera. */
    private static final int RTSP_PORT = 554;

    private CommandTrial() {}

    public static Figures check(int cameras) throws IOException {
        return run("check", LargeWall.file(cameras, List.of(), RTSP_PORT, false));
    }

    /** Of Frigate's file, with two streams for each camera. */
    public static Figures importList(int cameras) throws IOException {
        return run(
                "import",
                IntStream.range(0, cameras)
                        .mapToObj(i -> """
                                  cam_%d:
                                    ffmpeg:
                                      inputs:
                                        - {path: '%2$smain', roles: [record]}
                                        - {path: '%2$ssub', roles: [detect]}
                                """.formatted(i, LargeWall.refusingUrl(i, RTSP_PORT)))
                        .collect(Collectors.joining("", "cameras:\n", "")));
    }

    public static Figures probe(int count, TrialPlan plan) throws IOException {
        try (Cameras cameras = new Cameras(new Workload(count, Workload.Quality.SUB), plan.clip())) {
            return run("probe", StartedWall.cameras(cameras.urls()));
        }
    }

    private static Figures run(String command, String file) throws IOException {
        try (ProcessGroup processes = new ProcessGroup()) {
            Argv line =
                    Player.program().split("%s", command).whole(Files.writeString(processes.file("list.yaml"), file));
            return Stopwatch.cost(ProcessGroup::cpuSecondsOfEnded, () -> processes.run(line.list()));
        }
    }
}
