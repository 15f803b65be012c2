package dev.camwall.simulator.site;

import static java.util.Map.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The site's files, and where the demo's cameras stand on it. */
public final class DemoSite {
    /** The width is in metres. Only an image needs it; the model's unit is the metre. */
    public record Floor(String name, Path file, double width) {}

    /**
     * A camera's place, in metres and degrees.
     *
     * @param heading clockwise from the top of the plan
     * @param tilt below the horizon
     */
    public record Spot(
            String floor, double x, double y, double height, double heading, double tilt, double fov, double range) {}

    public static final String GROUND = "Ground";
    public static final String UPSTAIRS = "Upstairs";
    /** In the middle of the hall's ceiling. The top of its picture is the top of the plan. */
    public static final Spot FISHEYE = new Spot(GROUND, 45, 27, 3.3, 0, 90, 180, 5);

    private static final Map<String, Spot> SPOTS = Map.ofEntries(
            entry("Car park", new Spot(GROUND, 27.5, 13.5, 6, 330, 22, 65, 20)),
            entry("Lobby", new Spot(GROUND, 39.3, 22.7, 2.6, 315, 22, 72, 9)),
            entry("Crossing", new Spot(GROUND, 43, 9.5, 5, 240, 28, 60, 13)),
            entry("Warehouse", new Spot(GROUND, 58.6, 22.8, 4.4, 0, 18, 50, 15)),
            entry("Perimeter", new Spot(GROUND, 11, 44, 4, 90, 12, 30, 22)),
            entry("Corridor", new Spot(UPSTAIRS, 1.6, 11.5, 2.5, 90, 12, 30, 14)),
            entry("Loading dock", new Spot(GROUND, 80, 20, 5, 325, 22, 65, 17)),
            entry("Server room", new Spot(UPSTAIRS, 23.6, 17, 2.5, 90, 18, 55, 9)),
            entry("Harbour", new Spot(GROUND, 54, 47, 7, 305, 22, 60, 18)),
            entry("Platform", new Spot(GROUND, 7, 16.5, 3.8, 352, 14, 40, 18)),
            entry("Office", new Spot(GROUND, 30.7, 35.7, 2.5, 65, 20, 60, 9)),
            entry("Forecourt", new Spot(GROUND, 65.5, 19, 4.5, 252, 18, 50, 17)),
            entry("Car park 2", new Spot(GROUND, 19.8, 41.5, 6, 180, 25, 65, 16)),
            entry("Lobby 2", new Spot(GROUND, 30.7, 31.3, 2.6, 145, 22, 72, 8)),
            entry("Crossing 2", new Spot(GROUND, 26, .5, 5, 60, 28, 60, 13)),
            entry("Warehouse 2", new Spot(GROUND, 63.6, 41.2, 4.4, 180, 18, 40, 15)));

    private DemoSite() {}

    /** Writes a model of the ground floor and a plan of the upper one, making the folder if need be. */
    public static List<Floor> write(Path folder) throws IOException {
        Files.createDirectories(folder);
        Floor ground = new Floor(GROUND, folder.resolve("ground.obj"), Depot.WIDTH);
        Floor upstairs = new Floor(UPSTAIRS, folder.resolve("upstairs.png"), Building.UPSTAIRS_WIDTH);
        SiteFiles.writeObj(Depot.blocks(), ground.file(), folder.resolve("ground.mtl"));
        SiteFiles.writePng(Building.upstairs(), upstairs.width(), Building.UPSTAIRS_DEPTH, upstairs.file());
        return List.of(ground, upstairs);
    }

    /** The first 16 of the demo's cameras have a spot. */
    public static Optional<Spot> spotOf(String cameraName) {
        return Optional.ofNullable(SPOTS.get(cameraName));
    }
}
