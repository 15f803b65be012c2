package dev.camwall.renderer.map.model;

import dev.camwall.renderer.pool.MemoryAccount;
import dev.camwall.renderer.pool.TexturePool;
import dev.camwall.renderer.site.content.Bounds;
import dev.camwall.renderer.site.content.Cloud;
import dev.camwall.renderer.site.content.Mesh;
import dev.camwall.renderer.site.content.Model;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** One context's copy of a model. It is made a step at a time, so that live tiles are drawn in between. */
public final class GpuModel implements AutoCloseable {
    /** A few milliseconds' work. */
    private static final long STEP_BYTES = 2L << 20;

    /** What a call to the driver is worth, however little it carries. */
    private static final long CALL_BYTES = 4096;

    private final List<Transfer> transfers = new ArrayList<>();
    private final List<Batch> batches = new ArrayList<>();
    private final List<Cloud> samples = new ArrayList<>();
    private final Bounds bounds;
    private final MemoryAccount memory;
    private final long totalBytes;
    private final long points;
    private @Nullable Model source;
    private long sentBytes;
    private int next;

    /** Takes ownership of the model, and gives it up once it is copied. */
    public GpuModel(Model model, TexturePool pool, boolean onGpu) {
        source = model;
        bounds = model.bounds();
        memory = pool.newAccount();
        boolean repeats = model.meshes().stream().allMatch(Mesh::lit);
        List<ImageTransfer> images = model.textures().stream()
                .map(image -> new ImageTransfer(image, repeats, onGpu, memory))
                .toList();
        transfers.addAll(images);
        for (Mesh mesh : model.meshes()) {
            int texture = mesh.texture() == Mesh.NO_TEXTURE
                    ? 0
                    : images.get(mesh.texture()).name();
            batches.add(Batch.of(mesh, buffer(mesh.vertices()), buffer(mesh.indices()), texture));
        }
        int step = Thinning.stepFor(model.clouds(), onGpu);
        if (step > 1) {
            model.clouds().forEach(cloud -> samples.add(Thinning.sample(cloud, step)));
        }
        List<Cloud> clouds = step > 1 ? samples : model.clouds();
        clouds.forEach(cloud -> batches.add(Batch.of(cloud, buffer(cloud.points()))));
        points = clouds.stream().mapToLong(Cloud::pointCount).sum();
        totalBytes = transfers.stream().mapToLong(Transfer::remainingBytes).sum();
    }

    private int buffer(ByteBuffer bytes) {
        BufferTransfer transfer = new BufferTransfer(bytes, memory);
        transfers.add(transfer);
        return transfer.name();
    }

    public Bounds bounds() {
        return bounds;
    }

    public boolean isComplete() {
        return source == null;
    }

    /** From 0 to 1. */
    public double progress() {
        return (double) sentBytes / Math.max(1, totalBytes);
    }

    public void advance() {
        for (long budget = STEP_BYTES; budget > 0 && next < transfers.size(); ) {
            Transfer transfer = transfers.get(next);
            long before = transfer.remainingBytes();
            if (before > 0) {
                transfer.advance(budget);
            }
            long sent = before - transfer.remainingBytes();
            sentBytes += sent;
            budget -= Math.max(CALL_BYTES, sent);
            next += transfer.remainingBytes() == 0 ? 1 : 0;
        }
        if (next == transfers.size()) {
            giveUpSource();
        }
    }

    List<Batch> batches() {
        return batches;
    }

    boolean hasEdges() {
        return batches.stream().anyMatch(batch -> batch.kind() != Batch.Kind.POINTS);
    }

    /** A guess, from the points being spread over the floor and the outer walls. */
    double pointSpacingMetres() {
        double width = bounds.maxX() - bounds.minX();
        double depth = bounds.maxY() - bounds.minY();
        double area = width * depth + 2 * (width + depth) * (bounds.maxZ() - bounds.minZ());
        return Math.sqrt(area / Math.max(1, points));
    }

    private void giveUpSource() {
        samples.forEach(sample -> MemoryUtil.memFree(sample.points()));
        samples.clear();
        if (source != null) {
            source.close();
            source = null;
        }
    }

    @Override
    public void close() {
        batches.forEach(Batch::delete);
        transfers.forEach(Transfer::close);
        memory.close();
        giveUpSource();
    }
}
