package dev.camwall.simulator.model;

import dev.camwall.simulator.model.DisplayList.Face;
import dev.camwall.simulator.model.DisplayList.Form;
import java.util.List;

/** Somewhere to build, with axes of its own. Props face along their place's z. */
public final class ModelSpace {
    private static final int SIDES = 8;
    private static final double[] COS = {1, .7071, 0, -.7071, -1, -.7071, 0, .7071, 1};
    private static final double[] SIN = {0, .7071, 1, .7071, 0, -.7071, -1, -.7071, 0};
    private static final int[][] BOX_SIDES = {
        {0, 1, 2, 3}, {4, 5, 6, 7}, {0, 1, 5, 4}, {1, 2, 6, 5}, {2, 3, 7, 6}, {3, 0, 4, 7}
    };

    private final DisplayList list;
    private final Vec origin;
    private final double heading;
    private final double sin;
    private final double cos;

    ModelSpace(DisplayList list, Vec origin, double heading) {
        this.list = list;
        this.origin = origin;
        this.heading = heading;
        sin = Math.sin(Math.toRadians(heading));
        cos = Math.cos(Math.toRadians(heading));
    }

    /** A place within this one, turned from z towards x. */
    public ModelSpace at(double x, double y, double z, double degrees) {
        return new ModelSpace(list, world(x, y, z), heading + degrees);
    }

    public void floor(double x0, double z0, double x1, double z1, double y, Material material) {
        sheet(material, world(x0, y, z0), world(x1, y, z0), world(x1, y, z1), world(x0, y, z1));
    }

    public void wall(double x0, double z0, double x1, double z1, double y0, double y1, Material material) {
        sheet(material, world(x0, y0, z0), world(x1, y0, z1), world(x1, y1, z1), world(x0, y1, z0));
    }

    public void box(double x0, double y0, double z0, double x1, double y1, double z1, Material material) {
        taper(new Vec(x0, y0, z0), new Vec(x1, y1, z1), 0, 0, 0, material);
    }

    /** A box whose top is drawn in at both sides, at the back and at the front. */
    public void taper(Vec low, Vec high, double sides, double back, double front, Material material) {
        Vec[] corners = {
            world(low.x(), low.y(), low.z()),
            world(high.x(), low.y(), low.z()),
            world(high.x(), low.y(), high.z()),
            world(low.x(), low.y(), high.z()),
            world(low.x() + sides, high.y(), low.z() + back),
            world(high.x() - sides, high.y(), low.z() + back),
            world(high.x() - sides, high.y(), high.z() - front),
            world(low.x() + sides, high.y(), high.z() - front)
        };
        Vec centre = world(low.plus(high, 1).times(.5));
        for (int[] side : BOX_SIDES) {
            List<Vec> face = List.of(corners[side[0]], corners[side[1]], corners[side[2]], corners[side[3]]);
            solid(face, material, Form.FLAT, centre, Vec.ZERO);
        }
    }

    public void rod(Vec from, Vec to, double radius, Material material) {
        rod(from, to, radius, radius, material);
    }

    public void rod(Vec from, Vec to, double fromRadius, double toRadius, Material material) {
        Vec start = world(from);
        Vec end = world(to);
        Vec axis = end.minus(start).unit();
        Vec across = axis.cross(Math.abs(axis.y()) > .7 ? new Vec(cos, 0, -sin) : Vec.UP)
                .unit();
        Vec[] first = ring(start, across, axis.cross(across), fromRadius);
        Vec[] last = ring(end, across, axis.cross(across), toRadius);
        Vec centre = start.plus(end, 1).times(.5);
        band(first, last, material, centre, axis);
        solid(List.of(first), material, Form.FLAT, centre, axis);
        solid(List.of(last), material, Form.FLAT, centre, axis);
    }

    public void ball(double x, double y, double z, double radius, Material material) {
        Vec centre = world(x, y, z);
        Vec across = new Vec(cos, 0, -sin);
        Vec along = new Vec(sin, 0, cos);
        Vec[] below = ring(centre.plus(Vec.UP, -radius), across, along, radius / 50);
        for (int level = 1; level <= SIDES / 2; level++) {
            Vec[] above = ring(centre.plus(Vec.UP, -radius * COS[level]), across, along, radius * (SIN[level] + .02));
            band(below, above, material, centre, Vec.ZERO);
            below = above;
        }
    }

    /** Only the set's lamps give light; the action can glow. */
    public void lamp(double x, double y, double z, int rgb, double power, double reach) {
        list.lamps().add(new DisplayList.Lamp(world(x, y, z), Vec.linear(rgb).times(power), reach));
    }

    public void glow(double x, double y, double z, double radius, int rgb) {
        list.glows().add(new DisplayList.Glow(world(x, y, z), radius, rgb));
    }

    /** Darkens the ground around the foot of something that stands here. */
    public void footing(double halfWidth, double halfLength, double blur) {
        list.shades().add(new DisplayList.Shade(origin, new Vec(sin, 0, cos), halfWidth, halfLength, blur, .5));
    }

    /** The sun's shadow of something upright that moves. What stands still casts its own. */
    public void shadow(double halfWidth, double height) {
        Vec fall = new Vec(list.toSun().x(), 0, list.toSun().z())
                .times(-height / 2 / list.toSun().y());
        list.shades().add(new DisplayList.Shade(origin.plus(fall, 1), fall.unit(), halfWidth, fall.length(), .16, .26));
    }

    private static Vec[] ring(Vec centre, Vec across, Vec along, double radius) {
        Vec[] ring = new Vec[SIDES];
        for (int side = 0; side < SIDES; side++) {
            ring[side] = centre.plus(across, radius * COS[side]).plus(along, radius * SIN[side]);
        }
        return ring;
    }

    private void band(Vec[] first, Vec[] last, Material material, Vec core, Vec axis) {
        for (int side = 0; side < SIDES; side++) {
            int next = (side + 1) % SIDES;
            solid(List.of(first[side], first[next], last[next], last[side]), material, Form.CURVED, core, axis);
        }
    }

    private void solid(List<Vec> corners, Material material, Form form, Vec core, Vec axis) {
        Vec normal = normalOf(corners);
        Vec outward = normal.dot(corners.get(0).minus(core)) < 0 ? normal.times(-1) : normal;
        list.faces().add(new Face(corners, outward, material, form, core, axis));
    }

    private void sheet(Material material, Vec... points) {
        List<Vec> corners = List.of(points);
        Vec normal = normalOf(corners);
        list.faces().add(new Face(corners, normal, material, Form.SHEET, Vec.ZERO, Vec.ZERO));
        list.faces().add(new Face(corners, normal.times(-1), material, Form.SHEET, Vec.ZERO, Vec.ZERO));
    }

    private static Vec normalOf(List<Vec> corners) {
        return corners.get(2)
                .minus(corners.get(0))
                .cross(corners.get(3).minus(corners.get(1)))
                .unit();
    }

    private Vec world(Vec local) {
        return world(local.x(), local.y(), local.z());
    }

    private Vec world(double x, double y, double z) {
        return new Vec(origin.x() + x * cos + z * sin, origin.y() + y, origin.z() - x * sin + z * cos);
    }
}
