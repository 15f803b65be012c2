package dev.camwall.client.cli.doctor;

import dev.camwall.client.app.Failure;
import dev.camwall.client.replay.evidence.FileErrors;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.Simulator;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The built-in clips, and the simulated cameras that loop them. */
enum Footage {
    CARD_H264("card.h264", 1),
    CARD_H265("card.h265", 1),
    SUB("360p.h264", Footage.MOST_STREAMS),
    MAIN("1080p.h264", Footage.MOST_STREAMS);

    static final int MOST_STREAMS = 256;
    static final int FPS = 25;

    private final String file;
    private final int cameras;

    Footage(String file, int cameras) {
        this.file = file;
        this.cameras = cameras;
    }

    /** Each stream has a camera of its own, so that their key frames are spread out as on a real site. */
    static Simulator serve() throws Failure {
        List<Path> files = new ArrayList<>();
        try {
            List<CameraSpec> specs = new ArrayList<>();
            for (Footage footage : values()) {
                Path copy = Files.createTempFile("camwall-doctor-", footage.file);
                files.add(copy);
                try (InputStream clip = Objects.requireNonNull(Footage.class.getResourceAsStream(footage.file))) {
                    Files.write(copy, clip.readAllBytes());
                }
                specs.addAll(Collections.nCopies(footage.cameras, CameraSpec.recorded(footage.file, copy)));
            }
            return Simulator.start(new InetSocketAddress(NetUtil.LOCALHOST4, 0), specs);
        } catch (IOException failed) {
            throw new Failure(
                    "cannot serve the built-in clips from the temporary folder: " + FileErrors.reason(failed));
        } finally {
            files.forEach(file -> file.toFile().delete());
        }
    }

    /** Such as 360p. */
    String size() {
        return file.substring(0, file.indexOf('.'));
    }

    /** The entries of a wall.yaml for so many of its cameras. */
    String cameras(int port, int count) {
        int first = 1
                + EnumSet.range(CARD_H264, this).stream()
                        .mapToInt(each -> each.cameras)
                        .sum()
                - cameras;
        return IntStream.range(0, count)
                .mapToObj(i -> "  - {name: '%s %d', url: 'rtsp://127.0.0.1:%d/cam/%d', fit: stretch}\n"
                        .formatted(file, i + 1, port, first + i))
                .collect(Collectors.joining());
    }
}
