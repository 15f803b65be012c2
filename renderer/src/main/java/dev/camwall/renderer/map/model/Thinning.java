package dev.camwall.renderer.map.model;

import dev.camwall.renderer.site.content.Cloud;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;
import org.lwjgl.system.MemoryUtil;

/** Where GL runs on the CPU, a million points take a third of a second, so a sample is drawn. */
final class Thinning {
    private static final int MOST_POINTS_ON_CPU = 150_000;

    private Thinning() {}

    /** One point is kept of this many. */
    static int stepFor(List<Cloud> clouds, boolean onGpu) {
        long points = clouds.stream().mapToLong(Cloud::pointCount).sum();
        return onGpu ? 1 : (int) Math.max(1, (points + MOST_POINTS_ON_CPU - 1) / MOST_POINTS_ON_CPU);
    }

    /** The caller frees its points. */
    static Cloud sample(Cloud cloud, int step) {
        int count = cloud.pointCount();
        ByteBuffer kept = MemoryUtil.memAlloc((count + step - 1) / step * Cloud.POINT_BYTES);
        // Every nth point of a scanner's rows would make stripes.
        SplittableRandom random = new SplittableRandom(0);
        for (int first = 0; first < count; first += step) {
            int chosen = first + random.nextInt(Math.min(step, count - first));
            kept.put(first / step * Cloud.POINT_BYTES, cloud.points(), chosen * Cloud.POINT_BYTES, Cloud.POINT_BYTES);
        }
        return new Cloud(kept);
    }
}
