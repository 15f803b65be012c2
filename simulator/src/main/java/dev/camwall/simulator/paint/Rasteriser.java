package dev.camwall.simulator.paint;

import dev.camwall.simulator.model.DisplayList.Face;
import dev.camwall.simulator.model.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the nearest face at each of a lens's samples. */
final class Rasteriser {
    private static final double NEAREST_METRES = .2;

    final Pinhole lens;
    final DirtyGrid damage;
    /** The inverse of each sample's depth, which changes evenly across a face; 0 is the sky. */
    final float[] nearness;
    /** Each sample's place in {@link #faces}, counted from 1; 0 where nothing new was drawn. */
    final char[] owners;

    final List<Face> faces = new ArrayList<>();
    private final double[] starts;
    private final double[] ends;

    Rasteriser(Pinhole lens) {
        this.lens = lens;
        damage = new DirtyGrid(lens.width(), lens.height());
        nearness = new float[lens.width() * lens.height()];
        owners = new char[nearness.length];
        starts = new double[lens.height()];
        ends = new double[lens.height()];
    }

    void draw(Face face) {
        double distance = face.normal().dot(face.corners().get(0).minus(lens.eye()));
        if (distance > -1e-6) {
            return;
        }
        List<Vec> outline = project(face.corners());
        DirtyGrid.Region area = damage.touch(outline);
        if (area.isEmpty()) {
            return;
        }
        faces.add(face);
        Arrays.fill(starts, area.top(), area.bottom(), area.right());
        Arrays.fill(ends, area.top(), area.bottom(), area.left());
        for (int corner = 0; corner < outline.size(); corner++) {
            traceEdge(outline.get(corner), outline.get((corner + 1) % outline.size()), area);
        }
        double first = face.normal().dot(lens.ray(0, 0)) / distance;
        double perColumn = face.normal().dot(lens.right()) / lens.focal() / distance;
        double perRow = -face.normal().dot(lens.up()) / lens.focal() / distance;
        for (int row = area.top(); row < area.bottom(); row++) {
            int from = Math.max(area.left(), (int) (starts[row] + .5));
            int to = Math.min(area.right(), (int) (ends[row] + .5));
            fill(row * lens.width() + from, to - from, first + row * perRow + from * perColumn, perColumn);
        }
    }

    /** The part of a polygon that lies before the lens, as columns and rows. */
    List<Vec> project(List<Vec> corners) {
        List<Vec> outline = new ArrayList<>(corners.size() + 1);
        Vec previous = lens.view(corners.get(corners.size() - 1));
        for (int corner = 0; corner < corners.size(); corner++) {
            Vec viewed = lens.view(corners.get(corner));
            if ((viewed.z() < NEAREST_METRES) != (previous.z() < NEAREST_METRES)) {
                double part = (NEAREST_METRES - previous.z()) / (viewed.z() - previous.z());
                Vec cut = previous.plus(viewed.minus(previous), part);
                outline.add(new Vec(lens.column(cut), lens.row(cut), 0));
            }
            if (viewed.z() >= NEAREST_METRES) {
                outline.add(new Vec(lens.column(viewed), lens.row(viewed), 0));
            }
            previous = viewed;
        }
        return outline;
    }

    private void traceEdge(Vec one, Vec other, DirtyGrid.Region area) {
        Vec upper = one.y() < other.y() ? one : other;
        Vec lower = one.y() < other.y() ? other : one;
        double slope = (lower.x() - upper.x()) / (lower.y() - upper.y());
        int end = Math.min(area.bottom(), (int) (lower.y() + .5));
        for (int row = Math.max(area.top(), (int) (upper.y() + .5)); row < end; row++) {
            double column = upper.x() + (row + .5 - upper.y()) * slope;
            if (column < starts[row]) {
                starts[row] = column;
            }
            if (column > ends[row]) {
                ends[row] = column;
            }
        }
    }

    private void fill(int from, int count, double first, double step) {
        char owner = (char) faces.size();
        double here = first;
        for (int at = from; at < from + count; at++) {
            if (here > nearness[at]) {
                nearness[at] = (float) here;
                owners[at] = owner;
            }
            here += step;
        }
    }
}
