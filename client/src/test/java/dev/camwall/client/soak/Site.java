package dev.camwall.client.soak;

import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Sixteen cameras on four devices. On each device, the first has a sub stream too small for its tile, the second one
 * that suffices, and the other two have none, and change their size and codec.
 */
record Site(List<Victim> victims, Path wallFile) {
    private static final int DEVICES = 4;
    private static final int CHANNELS = 4;
    private static final String USERNAME = "viewer";
    private static final String PASSWORD = "long-night";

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
        StringBuilder yaml = new StringBuilder("cameras:\n");
        for (int device = 0; device < DEVICES; device++) {
            boolean hasLogin = device % 2 == 1;
            List<CameraSpec> own = scenes.subList(device * CHANNELS, (device + 1) * CHANNELS);
            List<Footage> usual = List.of(
                    new Footage(own.get(0).withSubStream(160, 90), "h264 640x360"),
                    new Footage(own.get(1).withSubStream(320, 180), "h264 320x180"),
                    new Footage(own.get(2), "h264 640x360"),
                    device < 2 ? h265 : new Footage(own.get(3), "h264 640x360"));
            List<CameraSpec> specs = new ArrayList<>();
            for (Footage footage : usual) {
                CameraSpec spec = withHabits(footage.spec(), device + specs.size());
                specs.add(hasLogin ? spec.withLogin(USERNAME, PASSWORD) : spec);
            }
            Simulator simulator = Simulator.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), specs);
            for (int channel = 0; channel < CHANNELS; channel++) {
                SimulatedCamera camera = simulator.cameras().get(channel);
                boolean hasSub = channel < 2;
                String name = "Camera " + (victims.size() + 1);
                String scheme = hasLogin ? "://" + USERNAME + ":" + PASSWORD + "@" : "://";
                yaml.append("  - name: " + name + "\n    url: " + camera.url().replace("://", scheme) + "\n");
                if (hasSub) {
                    yaml.append("    sub_url: " + camera.subUrl().replace("://", scheme) + "\n");
                }
                victims.add(new Victim(
                        camera,
                        usual.get(channel),
                        hasSub ? List.of() : films,
                        channel == 0 ? Victim.DELAYS : List.of(),
                        new Random(seeds.nextLong()),
                        ledger));
            }
        }
        return new Site(victims, Files.writeString(programs.file("wall.yaml"), yaml));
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
