package dev.camwall.simulator.scene;

import static dev.camwall.simulator.model.Material.plain;
import static dev.camwall.simulator.model.Material.worn;
import static dev.camwall.simulator.model.Vec.v;

import dev.camwall.simulator.model.AnimatedScene;
import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.ModelSpace;
import dev.camwall.simulator.prop.Indoors;
import dev.camwall.simulator.prop.Person;
import java.util.Random;

/** Desks in an open office. */
final class Office {
    static final AnimatedScene SCENE = new AnimatedScene(
            "Office", 8, Atmosphere.INDOORS, v(-4, 3, 0), v(.6, .5, 6.5), 74, Office::set, Office::action);

    private Office() {}

    private static void set(ModelSpace place) {
        Random random = new Random(11);
        Indoors.room(place, 5.5, 3.3, 12, worn(0x687078, .2).tiled(.5, .5), Indoors.PLASTER);
        Indoors.windows(place.at(5.45, 0, 11.4, 90), 9, .9, 2.9);
        place.lamp(4.6, 2.2, 4, 0xe4ecff, 1.3, 4);
        place.lamp(4.6, 2.2, 9, 0xe4ecff, 1.3, 4);
        place.lamp(-2, 2.8, 7, 0xfff0d8, .9, 4);
        place.wall(-.8, 11.98, 5.5, 11.98, .1, 3.3, worn(0x507478, .05));
        place.box(.6, 1, 11.9, 3.2, 2.2, 12, plain(0xe8e8e4));
        place.wall(-2.9, 11.97, -1.6, 11.97, 0, 2.2, plain(0x484844));
        for (int index = 0; index < 9; index++) {
            int row = index / 3;
            ModelSpace operator = place.at(.2 + index % 3 * 1.7, 0, 3.6 + row * 2.7, 180);
            operator.footing(.7, .35, .35);
            operator.box(-.82, .7, -.4, .82, .74, .4, plain(0xccb898));
            operator.box(-.82, .74, -.43, .82, 1.08, -.4, plain(0x8c9c68));
            operator.box(-.8, 0, -.35, -.76, .7, .35, Indoors.METAL);
            operator.box(.4, 0, -.35, .8, .7, .35, plain(0xd4d4d0));
            operator.box(-.22, .74, .1, .22, .76, .25, Indoors.DARK);
            operator.at(.55, .745, .1, random.nextDouble(40)).floor(-.1, -.15, .1, .15, 0, plain(0xf0f0ec));
            Indoors.monitor(operator.at(0, .74, -.2, random.nextDouble(-12, 12)));
            ModelSpace chair = operator.at(-.1, 0, .8, random.nextDouble(-40, 40));
            chair.rod(v(0, .02, 0), v(0, .08, 0), .27, .04, Indoors.DARK);
            chair.rod(v(0, 0, 0), v(0, .45, 0), .03, Indoors.METAL);
            chair.box(-.23, .43, -.23, .23, .5, .23, Indoors.DARK);
            chair.taper(v(-.22, .55, .2), v(.22, 1, .26), .03, .03, -.03, Indoors.DARK);
        }
        Indoors.plant(place.at(4.8, 0, 11.3, 0), random);
        Indoors.plant(place.at(-3.8, 0, 11.3, 0), random);
    }

    private static void action(ModelSpace place, double time) {
        Person.GREEN.walk(place, v(-2.2, 0, 13), v(-2.2, 0, .4), 1, time + .45);
        Person.SHIRT.talk(place.at(1, 0, 11.2, 110), time);
        Person.RED.talk(place.at(2.5, 0, 10.8, -70), time + .5);
    }
}
