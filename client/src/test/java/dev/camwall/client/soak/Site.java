package dev.camwall.client.soak;

import dev.camwall.client.api.access.Passwords;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.onvif.OnvifSimulator;
import dev.camwall.simulator.onvif.SimulatedDevice;
import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * Sixteen cameras on four devices. On each device, the first has a sub stream too small for its tile, the second one
 * that suffices, and the other two have none, and change their size and codec. The first and third devices also record.
 * Two cameras get no faults, so that what is done with them has one right result.
 *
 * @param spare a camera that is not in the file
 * @param spareArchive its {@code archive}, in JSON
 */
record Site(List<Victim> victims, SimulatedCamera watched, SimulatedCamera spare, String spareArchive, Path wallFile) {
    static final int TILES = 16;
    /** It has a recorder, and no gaps. */
    static final String RECORDED = nameOf(12);
    /** It has only its ring, and shows {@link #QUIET} or {@link #COVER}. */
    static final String WATCHED = nameOf(16);

    static final CameraSpec QUIET = CameraSpec.quiet("Lobby").orElseThrow();
    static final CameraSpec COVER = CameraSpec.testCard("Cover", 0x101010);

    static final String EVIDENCE = "evidence";
    static final String OPERATOR = "anna";
    static final String VIEWER = "ben";
    static final String PASSWORD = "longnight";
    static final String TOKEN = UUID.randomUUID().toString();

    private static final int DEVICES = 4;
    private static final int CHANNELS = 4;
    private static final String USERNAME = "viewer";

    static String nameOf(int number) {
        return "Camera " + number;
    }

    /** The simulators run until this process ends. */
    static Site start(Programs programs, Random seeds, Ledger ledger) throws IOException, InterruptedException {
        Footage h265 = Footage.film(programs, "h265", "640x360");
        List<Footage> films = List.of(
                h265,
                Footage.film(programs, "h265", "480x270"),
                Footage.film(programs, "h264", "960x540"),
                Footage.film(programs, "h264", "352x288"));
        List<CameraSpec> scenes = CameraSpec.demo(DEVICES * CHANNELS);
        List<Victim> victims = new ArrayList<>();
        List<SimulatedCamera> cameras = new ArrayList<>();
        OnvifSimulator recorders = new OnvifSimulator();
        StringBuilder yaml = new StringBuilder(settings());
        for (int device = 0; device < DEVICES; device++) {
            boolean hasLogin = device % 2 == 1;
            List<CameraSpec> own = scenes.subList(device * CHANNELS, (device + 1) * CHANNELS);
            List<Footage> usual = List.of(
                    new Footage(own.get(0).withSubStream(160, 90), "h264 640x360"),
                    new Footage(own.get(1).withSubStream(320, 180), "h264 320x180"),
                    new Footage(own.get(2), "h264 640x360"),
                    device < 2 ? h265 : new Footage(device == 3 ? QUIET : own.get(3), "h264 640x360"));
            List<CameraSpec> specs = new ArrayList<>();
            for (Footage footage : usual) {
                CameraSpec spec = withHabits(footage.spec(), device + specs.size());
                specs.add(hasLogin ? spec.withLogin(USERNAME, PASSWORD) : spec);
            }
            Simulator simulator = serve(specs);
            SimulatedDevice recorder = hasLogin ? null : record(recorders, simulator);
            for (int channel = 0; channel < CHANNELS; channel++) {
                SimulatedCamera camera = simulator.cameras().get(channel);
                boolean hasSub = channel < 2;
                cameras.add(camera);
                String name = nameOf(cameras.size());
                String scheme = hasLogin ? "://" + USERNAME + ":" + PASSWORD + "@" : "://";
                yaml.append("  - name: " + name + "\n    url: " + camera.url().replace("://", scheme) + "\n");
                if (hasSub) {
                    yaml.append("    sub_url: " + camera.subUrl().replace("://", scheme) + "\n");
                }
                if (recorder != null) {
                    yaml.append("    archive: " + archiveOf(recorder, channel) + "\n");
                }
                if (name.equals(RECORDED) || name.equals(WATCHED)) {
                    continue;
                }
                victims.add(new Victim(
                        name,
                        camera,
                        usual.get(channel),
                        hasSub ? List.of() : films,
                        channel == 0 ? Victim.DELAYS : List.of(),
                        new Random(seeds.nextLong()),
                        ledger));
            }
        }
        Simulator spare = serve(List.of(CameraSpec.testCard("Spare", 0x3060a0)));
        Path wallFile = Files.createFile(
                programs.file("wall.yaml"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        return new Site(
                victims,
                cameras.get(TILES - 1),
                spare.cameras().get(0),
                archiveOf(record(recorders, spare), 0),
                Files.writeString(wallFile, yaml));
    }

    /** The layout names its tiles, so that a camera which is added stays off the screen. */
    private static String settings() {
        String hash = Passwords.hash(PASSWORD);
        List<String> tiles =
                IntStream.rangeClosed(1, TILES).mapToObj(Site::nameOf).toList();
        return """
                evidence: {folder: %s}
                users:
                  - {name: soak, role: admin, token: '%s'}
                  - {name: %s, role: operator, password_hash: '%s'}
                  - {name: %s, role: viewer, password_hash: '%s'}
                layouts:
                  - {name: All, grid: 4x4, tiles: %s}
                cameras:
                """.formatted(EVIDENCE, TOKEN, OPERATOR, hash, VIEWER, hash, tiles);
    }

    private static Simulator serve(List<CameraSpec> specs) throws IOException {
        return Simulator.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), specs);
    }

    private static SimulatedDevice record(OnvifSimulator recorders, Simulator cameras) throws IOException {
        return recorders.add(DeviceSpec.recorder(cameras.cameras()).withPast(Duration.ofHours(1)));
    }

    private static String archiveOf(SimulatedDevice recorder, int channel) {
        return "{\"kind\": \"onvif\", \"url\": \"%s\", \"token\": \"recording_%d\"}"
                .formatted(recorder.url(), channel + 1);
    }

    private static CameraSpec withHabits(CameraSpec spec, int number) {
        return switch (number % 4) {
            case 1 -> spec.withRandomTimeOrigin();
            case 2 -> spec.withoutCatchUp();
            case 3 -> spec.withRandomTimeOrigin().withoutCatchUp();
            default -> spec;
        };
    }
}
