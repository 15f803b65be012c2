package dev.camwall.simulator.paint;

import dev.camwall.simulator.paint.Sketch.Face;
import dev.camwall.simulator.paint.Sketch.Form;
import java.util.List;

/** Somewhere to build, with axes of its own. Props face along their place's z. */
public final class Place {
    private static final int SIDES = 8;
    private static final double[] COS = {1, .7071, 0, -.7071, -1, -.7071, 0, .7071, 1};
    private static final double[] SIN = {0, .7071, 1, .7071, 0, -.7071, -1, -.7071, 0};
    private static final int[][] BOX_SIDES = {
        {0, 1, 2, 3}, {4, 5, 6, 7}, {0, 1, 5, 4}, {1, 2, 6, 5}, {2, 3, 7, 6}, {3, 0, 4, 7}
    };

    private final Sketch sketch;
    private final Vec origin;
    private final double heading;
    private final double sin;
    private final double cos;

    Place(Sketch sketch, Vec origin, double heading) {
        this.sketch = sketch;
        this.origin = origin;
        this.heading = heading;
        sin = Math.sin(Math.toRadians(heading));
        cos = Math.cos(Math.toRadians(heading));
    }

    /** A place within this one, turned from z towards x. */
    public Place at(double x, double y, double z, double degrees) {
        return new Place(sketch, world(x, y, z), heading + degrees);
    }

    public void floor(double x0, double z0, double x1, double z1, double y, Surface surface) {
        sheet(surface, world(x0, y, z0), world(x1, y, z0), world(x1, y, z1), world(x0, y, z1));
    }

    public void wall(double x0, double z0, double x1, double z1, double y0, double y1, Surface surface) {
        sheet(surface, world(x0, y0, z0), world(x1, y0, z1), world(x1, y1, z1), world(x0, y1, z0));
    }

    public void box(double x0, double y0, double z0, double x1, double y1, double z1, Surface surface) {
        taper(new Vec(x0, y0, z0), new Vec(x1, y1, z1), 0, 0, 0, surface);
    }

    /** A box whose top is drawn in at both sides, at the back and at the front. */
    public void taper(Vec low, Vec high, double sides, double back, double front, Surface surface) {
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
            solid(face, surface, Form.FLAT, centre, Vec.ZERO);
        }
    }

    public void rod(Vec from, Vec to, double radius, Surface surface) {
        rod(from, to, radius, radius, surface);
    }

    public void rod(Vec from, Vec to, double fromRadius, double toRadius, Surface surface) {
        Vec start = world(from);
        Vec end = world(to);
        Vec axis = end.minus(start).unit();
        Vec across = axis.cross(Math.abs(axis.y()) > .7 ? new Vec(cos, 0, -sin) : Vec.UP)
                .unit();
        Vec[] first = ring(start, across, axis.cross(across), fromRadius);
        Vec[] last = ring(end, across, axis.cross(across), toRadius);
        Vec centre = start.plus(end, 1).times(.5);
        band(first, last, surface, centre, axis);
        solid(List.of(first), surface, Form.FLAT, centre, axis);
        solid(List.of(last), surface, Form.FLAT, centre, axis);
    }

    public void ball(double x, double y, double z, double radius, Surface surface) {
        Vec centre = world(x, y, z);
        Vec across = new Vec(cos, 0, -sin);
        Vec along = new Vec(sin, 0, cos);
        Vec[] below = ring(centre.plus(Vec.UP, -radius), across, along, radius / 50);
        for (int level = 1; level <= SIDES / 2; level++) {
            Vec[] above = ring(centre.plus(Vec.UP, -radius * COS[level]), across, along, radius * (SIN[level] + .02));
            band(below, above, surface, centre, Vec.ZERO);
            below = above;
        }
    }

    /** Only the set's lamps give light; the action can glow. */
    public void lamp(double x, double y, double z, int rgb, double power, double reach) {
        sketch.lamps.add(new Sketch.Lamp(world(x, y, z), Rgb.linear(rgb).times(power), reach));
    }

    public void glow(double x, double y, double z, double radius, int rgb) {
        sketch.glows.add(new Sketch.Glow(world(x, y, z), radius, rgb));
    }

    /** Darkens the ground around the foot of something that stands here. */
    public void footing(double halfWidth, double halfLength, double blur) {
        sketch.shades.add(new Sketch.Shade(origin, new Vec(sin, 0, cos), halfWidth, halfLength, blur, .5));
    }

    /** The sun's shadow of something upright that moves. What stands still casts its own. */
    public void shadow(double halfWidth, double height) {
        Vec fall = new Vec(sketch.toSun.x(), 0, sketch.toSun.z()).times(-height / 2 / sketch.toSun.y());
        sketch.shades.add(new Sketch.Shade(origin.plus(fall, 1), fall.unit(), halfWidth, fall.length(), .16, .26));
    }

    private static Vec[] ring(Vec centre, Vec across, Vec along, double radius) {
        Vec[] ring = new Vec[SIDES];
        for (int side = 0; side < SIDES; side++) {
            ring[side] = centre.plus(across, radius * COS[side]).plus(along, radius * SIN[side]);
        }
        return ring;
    }

    private void band(Vec[] first, Vec[] last, Surface surface, Vec core, Vec axis) {
        for (int side = 0; side < SIDES; side++) {
            int next = (side + 1) % SIDES;
            solid(List.of(first[side], first[next], last[next], last[side]), surface, Form.CURVED, core, axis);
        }
    }

    private void solid(List<Vec> corners, Surface surface, Form form, Vec core, Vec axis) {
        Vec normal = normalOf(corners);
        Vec outward = normal.dot(corners.get(0).minus(core)) < 0 ? normal.times(-1) : normal;
        sketch.faces.add(new Face(corners, outward, surface, form, core, axis));
    }

    private void sheet(Surface surface, Vec... points) {
        List<Vec> corners = List.of(points);
        Vec normal = normalOf(corners);
        sketch.faces.add(new Face(corners, normal, surface, Form.SHEET, Vec.ZERO, Vec.ZERO));
        sketch.faces.add(new Face(corners, normal.times(-1), surface, Form.SHEET, Vec.ZERO, Vec.ZERO));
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
