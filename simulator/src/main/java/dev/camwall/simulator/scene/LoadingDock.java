package dev.camwall.simulator.scene;

import static dev.camwall.simulator.model.Material.lit;
import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Material.worn;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.prop.Goods;
import dev.camwall.simulator.prop.Indoors;
import dev.camwall.simulator.prop.Motion;
import dev.camwall.simulator.prop.Outdoors;
import dev.camwall.simulator.prop.Person;
import dev.camwall.simulator.prop.Vehicles;
import java.util.Random;

/** Lorries at their bays, under floodlights at dusk. */
final class LoadingDock {
    static final AnimatedScene SCENE = new AnimatedScene(
            "Loading dock",
            6,
            Atmosphere.DUSK,
            v(11, 6.5, -9),
            v(-.5, 1.4, 8),
            62,
            LoadingDock::set,
            LoadingDock::action);

    private LoadingDock() {}

    private static void set(ModelSpace place) {
        Random random = new Random(4);
        place.floor(-120, -30, 60, 80, 0, worn(0x84827c, .28).tiled(5, 5).polished(.08));
        place.box(-40, 0, 13, 30, 8, 30, worn(0xa4acb4, .1).tiled(.5, 0));
        place.box(-40, 0, 12.9, 30, 1.1, 13, worn(0x8c8a84, .3));
        place.box(-40, 5.4, 12.8, 30, 6.1, 13, plain(0x30507c));
        for (int bay = -4; bay < 3; bay++) {
            ModelSpace door = place.at(bay * 5.5, 0, 13, 0);
            door.box(-1.75, 1, -.4, 1.75, 4.6, 0, Indoors.DARK);
            door.wall(-1.35, -.41, 1.35, -.41, 1.15, 4.2, plain(0xb0b4b8).tiled(0, .35));
            door.floor(2.68, -12, 2.82, 0, .01, Outdoors.YELLOW_PAINT);
            door.box(-.25, 4.9, -.6, .25, 5.05, 0, lit(0xfff0d0));
            door.glow(0, 4.9, -.7, 1.1, 0xffd8a0);
            door.lamp(0, 4.8, -2, 0xffd8a0, 1.8, 3.4);
            Outdoors.bollard(door.at(-2.1, 0, -.9, 0));
            Outdoors.bollard(door.at(2.1, 0, -.9, 0));
            if (bay == 1) {
                door.wall(-1.35, -.42, 1.35, -.42, 1.15, 3.4, lit(0xd0b078));
                door.box(-1.5, 0, -1.6, 1.5, 1.1, 0, worn(0x8c8a84, .3));
                Goods.pallet(door.at(-.6, 1.1, -1, 0), random);
            }
        }
        place.lamp(4, 8, -2, 0xffe8c8, 1.6, 8);
        Vehicles.lorry(place.at(-5.5, 0, 8.1, 180), 0xa83830, 0xa83830);
        Vehicles.lorry(place.at(-16.5, 0, 8.1, 180), 0x30507c, 0x48846c);
        for (int load = 0; load < 5; load++) {
            ModelSpace spot = place.at(8.6 + load % 2 * 1.4, 0, 5.5 + load * .9, random.nextDouble(10));
            spot.footing(.55, .55, .3);
            Goods.pallet(spot, random);
        }
    }

    private static void action(ModelSpace place, double time) {
        Vehicles.forklift(place.at(3.6 + 1.6 * Motion.wave(time), 0, 3.6 + 1.2 * Motion.wave(time), 53), 8 * time);
        Person.MARSHAL.pace(place.at(-1.8, 0, 5.5, 10), 1.8, time + .3);
        Person.WORKER.talk(place.at(6.3, 1.1, 11.9, 200), time);
    }
}
