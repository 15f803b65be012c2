package dev.camwall.simulator.paint;

import dev.camwall.simulator.model.Atmosphere;
import dev.camwall.simulator.model.DisplayList;
import dev.camwall.simulator.model.DisplayList.Face;
import dev.camwall.simulator.model.DisplayList.Form;
import dev.camwall.simulator.model.DisplayList.Lamp;
import dev.camwall.simulator.model.Material;
import dev.camwall.simulator.model.Vec;

/** The colour of a point under the sun, the sky and the set's lamps. */
final class Lighting {
    private static final int MAP_SIDE = 640;
    private static final double SUN_METRES = 400;

    private final Atmosphere atmosphere;
    private final Vec toSun;
    private final Vec sun;
    private final Vec ambient;
    private final Lamp[] lamps;
    /** The set as the sun sees it: whatever it cannot see is in shadow. */
    private final Rasteriser shadowMap;

    private final double texelMetres;

    Lighting(Atmosphere atmosphere, DisplayList set, Vec centre, double radius) {
        this.atmosphere = atmosphere;
        toSun = set.toSun();
        sun = Vec.linear(atmosphere.sun());
        ambient = Vec.linear(atmosphere.ambient());
        lamps = set.lamps().toArray(Lamp[]::new);
        texelMetres = 2 * radius / MAP_SIDE;
        double fov = Math.toDegrees(2 * radius / SUN_METRES);
        shadowMap = new Rasteriser(Pinhole.aim(centre.plus(toSun, SUN_METRES), centre, fov, MAP_SIDE, MAP_SIDE));
        set.faces().stream().filter(face -> face.form() != Form.SHEET).forEach(shadowMap::draw);
    }

    int colourAt(Face face, Vec point, double depth) {
        Material material = face.material();
        if (material.luminous()) {
            return material.rgb();
        }
        Vec normal = face.normal();
        if (face.form() == Form.CURVED) {
            Vec outward = point.minus(face.core());
            normal = outward.plus(face.axis(), -outward.dot(face.axis())).unit();
        }
        Vec light = lightAt(point, normal);
        double tone = material.wear() == 0 ? 1 : 1 + material.wear() * (mottle(point) - .5);
        int rgb = material.rgb();
        int lit = Rgb.of(
                (rgb >> 16) * tone * Math.sqrt(light.x()),
                (rgb >> 8 & 255) * tone * Math.sqrt(light.y()),
                (rgb & 255) * tone * Math.sqrt(light.z()));
        return Rgb.mix(lit, atmosphere.horizon(), (int) (256 * depth * depth / (depth * depth + haze(depth))));
    }

    int skyAt(Vec ray) {
        double rise = Math.abs(ray.unit().y());
        int clear = Rgb.mix(atmosphere.horizon(), atmosphere.zenith(), (int) (256 * rise / (rise + .09)));
        double cloud = Noise.cloudy(ray.x() / (rise + .12), 2.2 / (rise + .12));
        return Rgb.mix(clear, atmosphere.horizon(), (int) (170 * Noise.ease(3 * cloud - 1.3)));
    }

    private double haze(double depth) {
        return atmosphere.hazeMetres() * (depth + atmosphere.hazeMetres()) / 2;
    }

    private static double mottle(Vec point) {
        return Noise.cloudy(.8 * point.x() + .5 * point.y(), .8 * point.z() + 1.1 * point.y());
    }

    private Vec lightAt(Vec point, Vec normal) {
        // Less of the sky reaches the foot of a wall, and less again an underside.
        double open = (.84 + .16 * normal.y() + .07 * normal.x())
                * (1 - .35 * (1 - Math.abs(normal.y())) * (1 - Noise.ease(point.y() / 1.3)));
        Vec light = ambient.times(open);
        double facing = normal.dot(toSun);
        if (facing > 0) {
            light = light.plus(sun, facing * sunlitPart(point.plus(normal, 2 * texelMetres)));
        }
        for (Lamp lamp : lamps) {
            double x = lamp.at().x() - point.x();
            double y = lamp.at().y() - point.y();
            double z = lamp.at().z() - point.z();
            double squared = x * x + y * y + z * z + 1e-3;
            double left = 1 - squared / (9 * lamp.reach() * lamp.reach());
            if (left > 0) {
                double wrapped = .3 + .7 * (x * normal.x() + y * normal.y() + z * normal.z()) / Math.sqrt(squared);
                if (wrapped > 0) {
                    light = light.plus(
                            lamp.colour(), wrapped * left * left / (1 + 2 * squared / (lamp.reach() * lamp.reach())));
                }
            }
        }
        return light;
    }

    /** Averages over two texels each way, which softens the shadow's edge. */
    private double sunlitPart(Vec point) {
        Vec viewed = shadowMap.lens.view(point);
        double u = shadowMap.lens.column(viewed) - 1;
        double v = shadowMap.lens.row(viewed) - 1;
        if (u < 0 || v < 0 || u >= MAP_SIDE - 2 || v >= MAP_SIDE - 2) {
            return 1;
        }
        int at = ((int) v) * MAP_SIDE + (int) u;
        double across = u - (int) u;
        double down = v - (int) v;
        double limit = 1 / (viewed.z() - texelMetres);
        return (sunlitRow(at, across, limit) * (1 - down)
                        + sunlitRow(at + MAP_SIDE, across, limit)
                        + sunlitRow(at + 2 * MAP_SIDE, across, limit) * down)
                / 4;
    }

    private double sunlitRow(int at, double across, double limit) {
        float[] nearness = shadowMap.nearness;
        return (nearness[at] < limit ? 1 - across : 0)
                + (nearness[at + 1] < limit ? 1 : 0)
                + (nearness[at + 2] < limit ? across : 0);
    }
}
