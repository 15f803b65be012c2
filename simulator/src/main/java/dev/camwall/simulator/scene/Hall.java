package dev.camwall.simulator.scene;

import static dev.camwall.simulator.model.Material.lit;
import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Material.worn;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.Material;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.paint.FisheyePainter;
import dev.camwall.simulator.picture.Subject;
import dev.camwall.simulator.picture.YuvPicture;
import dev.camwall.simulator.prop.Indoors;
import dev.camwall.simulator.prop.Lettering;
import dev.camwall.simulator.prop.Person;
import java.util.Random;
import java.util.function.IntConsumer;

/** A square hall under a fisheye lens. Its tiles and shelves show a bent line, and its signs a mirrored picture. */
public enum Hall implements Subject {
    SUBJECT;

    private static final double HALF_WIDTH = 5;
    private static final double HEIGHT = 3.4;
    private static final int[] WARES = {0xa85040, 0x3c6890, 0xc8a048, 0x4c8068, 0xd4d0c4, 0x785880};

    static final AnimatedScene SCENE = new AnimatedScene(
            "Hall", 4, Atmosphere.INDOORS, v(0, HEIGHT - .1, 0), v(0, 0, 0), 180, Hall::set, Hall::action);

    @Override
    public int frames() {
        return SCENE.seconds() * Clip.FRAMES_PER_SECOND;
    }

    @Override
    public IntConsumer paintInto(YuvPicture picture) {
        FisheyePainter painter = new FisheyePainter(SCENE, picture);
        // The demo waits for this clip, so every other frame is a repeat.
        return frame -> {
            if (frame % 2 == 0) {
                painter.paint((double) frame / frames());
            }
        };
    }

    private static void set(ModelSpace place) {
        Random random = new Random(5);
        place.floor(
                -HALF_WIDTH,
                -HALF_WIDTH,
                HALF_WIDTH,
                HALF_WIDTH,
                0,
                worn(0xb8b0a0, .1).tiled(.625, .625));
        Lettering.onFloor(place.at(0, .005, .7, 0), "HALL", .5, plain(0x38585c));
        place.lamp(0, 3, 0, 0xfff0d8, .5, 4);
        reception(wall(place, 0, Indoors.WOOD.tiled(.25, 0)), random);
        shop(wall(place, 90, Indoors.PLASTER), random);
        lounge(wall(place, 180, Indoors.PLASTER), random);
        lifts(wall(place, 270, worn(0x7c9498, .05)), random);
    }

    /** Returns the middle of the wall's foot. The room lies towards that place's -z. */
    private static ModelSpace wall(ModelSpace room, double degrees, Material material) {
        ModelSpace wall = room.at(0, 0, 0, degrees).at(0, 0, HALF_WIDTH, 0);
        wall.wall(-HALF_WIDTH, 0, HALF_WIDTH, 0, 0, HEIGHT, material);
        wall.wall(-HALF_WIDTH, -.01, HALF_WIDTH, -.01, 0, .1, Indoors.DARK);
        wall.footing(HALF_WIDTH, 0, .5);
        wall.lamp(0, 2.8, -1.6, 0xfff0d8, .7, 2.6);
        return wall;
    }

    private static void reception(ModelSpace wall, Random random) {
        Lettering.onWall(wall.at(0, 2.05, -.02, 0), "HELLO", .55, lit(0xf0e8d8));
        wall.at(0, 0, -1.5, 0).footing(1.7, .35, .35);
        wall.box(-1.6, 0, -1.8, 1.6, 1, -1.2, plain(0xdcd8d0));
        wall.box(-1.7, 1, -1.88, 1.7, 1.06, -1.15, Indoors.DARK);
        Indoors.monitor(wall.at(-1, 1.06, -1.4, 0));
        Indoors.door(wall.at(3.2, 0, 0, 180), plain(0xc8c4ba));
        Indoors.door(wall.at(-3.2, 0, 0, 180), plain(0xc8c4ba));
        Indoors.plant(wall.at(4.4, 0, -.6, 0), random);
    }

    private static void shop(ModelSpace wall, Random random) {
        Lettering.onWall(wall.at(0, 2.4, -.02, 0), "SHOP", .5, plain(0xa85040));
        wall.at(0, 0, -.25, 0).footing(3.6, .25, .3);
        for (int bay = -3; bay <= 3; bay++) {
            wall.box(bay * 1.2 - .025, 0, -.45, bay * 1.2 + .025, 2.1, 0, Indoors.WOOD);
        }
        for (double y : new double[] {.1, .6, 1.1, 1.6}) {
            wall.box(-3.6, y - .04, -.45, 3.6, y, 0, Indoors.WOOD);
            for (int slot = -12; slot < 12; slot++) {
                Material ware = plain(WARES[random.nextInt(WARES.length)]);
                wall.box(slot * .3 + .04, y, -.42, slot * .3 + .26, y + .16 + .2 * random.nextDouble(), -.1, ware);
            }
        }
        wall.box(-3.6, 2.06, -.45, 3.6, 2.1, 0, Indoors.WOOD);
    }

    private static void lounge(ModelSpace wall, Random random) {
        Indoors.windows(wall.at(-3.6, 0, -.05, 0), 6, .7, 2.9);
        wall.floor(-2.6, -2.3, 2.6, -.4, .01, worn(0x5c6068, .2));
        Indoors.sofa(wall.at(-1.3, 0, -.8, 180), 0x38585c);
        Indoors.sofa(wall.at(1.3, 0, -.8, 180), 0x9c6c3c);
        wall.box(-.6, .1, -2.1, .6, .4, -1.55, Indoors.WOOD);
        Indoors.plant(wall.at(-4.2, 0, -.8, 0), random);
    }

    private static void lifts(ModelSpace wall, Random random) {
        Lettering.onWall(wall.at(0, 2.55, -.02, 0), "LIFTS", .45, lit(0xf0e8d8));
        for (double x : new double[] {-1.9, 0, 1.9}) {
            wall.box(x - .7, 0, -.08, x + .7, 2.3, 0, Indoors.DARK);
            wall.wall(x - .58, -.09, x - .01, -.09, 0, 2.18, worn(0xb0b4b8, .25));
            wall.wall(x + .01, -.09, x + .58, -.09, 0, 2.18, worn(0xb0b4b8, .25));
        }
        Indoors.plant(wall.at(-4.2, 0, -.8, 0), random);
        Indoors.plant(wall.at(4.4, 0, -.6, 0), random);
    }

    /** The lens sees the whole floor, so nobody can leave it: those who walk, walk in rounds. */
    private static void action(ModelSpace place, double time) {
        Person.SHIRT.talk(place.at(.2, 0, 4.3, 180), time);
        Person.RED.stride(place.at(-2.6, 0, 1.2, 360 * time).at(-.75, 0, 0, 0), 3 * time);
        Person.CAMEL.pace(place.at(3.3, 0, -.4, 0), 1, time);
    }
}
