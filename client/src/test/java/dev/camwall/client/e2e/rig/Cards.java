package dev.camwall.client.e2e.rig;

import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.server.SimulatedCamera;
import dev.camwall.simulator.server.Simulator;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Simulated 16:9 cameras in this process, each showing a flat colour unlike its neighbours'. */
public record Cards(List<SimulatedCamera> cameras) {
    public static final double ASPECT = 16.0 / 9;
    private static final int[] COLOURS = {0xC83232, 0x32B446, 0x3250D2, 0xB43CBE, 0x32B4BE};

    public static Cards start(Rig rig, int count) throws IOException {
        List<CameraSpec> specs = IntStream.range(0, count)
                .mapToObj(index ->
                        CameraSpec.testCard("Card " + index, colour(index)).withSize(128, 72))
                .toList();
        return new Cards(rig.own(Simulator.start(Rig.FREE_PORT, specs)).cameras());
    }

    public static int colour(int index) {
        return COLOURS[index % COLOURS.length];
    }

    public SimulatedCamera get(int index) {
        return cameras.get(index);
    }

    public WallFile file() {
        WallFile file = new WallFile();
        cameras.forEach(file::camera);
        return file;
    }

    /** Asserts that the wall shows every card in its own tile and its own shape. */
    public void assertShownOn(Pixels wall) {
        for (int index = 0; index < cameras.size(); index++) {
            Pixels tile = wall.tile(index, cameras.size());
            tile.picture(ASPECT).middle().assertColour(colour(index));
            tile.assertPictureShape(ASPECT);
        }
    }
}
