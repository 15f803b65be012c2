package dev.camwall.renderer.site.assimp;

import dev.camwall.renderer.site.assimp.Materials.Look;
import dev.camwall.renderer.site.content.Cloud;
import dev.camwall.renderer.site.content.Mesh;
import dev.camwall.renderer.site.content.Model;
import dev.camwall.renderer.site.file.BadFileException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.StructBuffer;

/** Moves a scene's instances onto the site, and joins those that one draw call can take. */
final class Packer {
    private record Part(Instance instance, Look look) {}

    private final BoundsBuilder box = new BoundsBuilder();
    private final Vector3d scratch = new Vector3d();

    private Packer() {}

    /** The caller closes the model. After a failure, what was allocated goes only with the process. */
    static Model pack(List<Instance> instances, Materials materials) throws BadFileException {
        List<Part> points = new ArrayList<>();
        Map<Integer, List<Part>> byTexture = new TreeMap<>();
        for (Instance instance : instances) {
            Look look = materials.lookOf(instance);
            (instance.isCloud() ? points : byTexture.computeIfAbsent(look.texture(), texture -> new ArrayList<>()))
                    .add(new Part(instance, look));
        }
        Packer packer = new Packer();
        List<Mesh> meshes = new ArrayList<>();
        for (Map.Entry<Integer, List<Part>> group : byTexture.entrySet()) {
            meshes.add(packer.mesh(group.getValue(), group.getKey()));
        }
        List<Cloud> clouds = points.isEmpty() ? List.of() : List.of(packer.cloud(points));
        return new Model(packer.box.bounds(), meshes, clouds, materials.textures());
    }

    private Mesh mesh(List<Part> parts, int texture) throws BadFileException {
        long triangles =
                parts.stream().mapToLong(part -> part.instance.triangles()).sum();
        ByteBuffer vertices = MemoryUtil.memAlloc(vertices(parts) * Mesh.VERTEX_BYTES);
        ByteBuffer indexBytes = MemoryUtil.memCalloc((int) triangles * 3 * Integer.BYTES);
        IntBuffer indices = indexBytes.asIntBuffer();
        for (Part part : parts) {
            part.instance.putIndices(indices, vertices.position() / Mesh.VERTEX_BYTES);
            putVertices(part.instance, part.look, vertices);
        }
        Mesh mesh = new Mesh(vertices.flip(), indexBytes, texture, true);
        Normals.complete(mesh);
        return mesh;
    }

    private void putVertices(Instance instance, Look look, ByteBuffer target) throws BadFileException {
        FloatBuffer positions = floats(instance.mesh().mVertices());
        FloatBuffer normals = floatsOrNull(instance.mesh().mNormals());
        FloatBuffer colors = floatsOrNull(instance.mesh().mColors(0));
        FloatBuffer uvs = look.texture() == Mesh.NO_TEXTURE
                ? null
                : floatsOrNull(instance.mesh().mTextureCoords(look.uvChannel()));
        Matrix3d turn = instance.toSite().normal(new Matrix3d());
        for (int vertex = 0; vertex < instance.mesh().mNumVertices(); vertex++) {
            if (!putPosition(instance, positions, vertex, target)) {
                throw new BadFileException("it is damaged: a coordinate is not a number");
            }
            boolean hasNormal = normals != null
                    && turn.transform(load(normals, vertex)).normalize().isFinite();
            put(hasNormal ? scratch : scratch.zero(), target);
            // Assimp counts v from the bottom of the image.
            target.putFloat(uvs == null ? 0 : uvs.get(3 * vertex))
                    .putFloat(uvs == null ? 0 : 1 - uvs.get(3 * vertex + 1));
            look.tint().put(target, colors, vertex);
        }
    }

    private Cloud cloud(List<Part> parts) {
        ByteBuffer points = MemoryUtil.memAlloc(vertices(parts) * Cloud.POINT_BYTES);
        boolean colored = false;
        for (Part part : parts) {
            FloatBuffer positions = floats(part.instance.mesh().mVertices());
            FloatBuffer colors = floatsOrNull(part.instance.mesh().mColors(0));
            colored |= colors != null;
            for (int vertex = 0; vertex < part.instance.mesh().mNumVertices(); vertex++) {
                // A scanner writes NaN where its beam did not come back.
                if (putPosition(part.instance, positions, vertex, points)) {
                    part.look.tint().put(points, colors, vertex);
                }
            }
        }
        Cloud cloud = new Cloud(points.flip().slice().order(points.order()));
        if (!colored) {
            HeightColors.paint(cloud);
        }
        return cloud;
    }

    /** Returns false, having added nothing, if the position is not finite. */
    private boolean putPosition(Instance instance, FloatBuffer positions, int vertex, ByteBuffer target) {
        if (!instance.toSite().transformPosition(load(positions, vertex)).isFinite()) {
            return false;
        }
        box.include(scratch);
        put(scratch, target);
        return true;
    }

    private Vector3d load(FloatBuffer triples, int index) {
        return scratch.set(triples.get(3 * index), triples.get(3 * index + 1), triples.get(3 * index + 2));
    }

    private static void put(Vector3d vector, ByteBuffer target) {
        target.putFloat((float) vector.x).putFloat((float) vector.y).putFloat((float) vector.z);
    }

    private static int vertices(List<Part> parts) {
        return (int) Instance.vertices(parts.stream().map(Part::instance).toList());
    }

    private static FloatBuffer floats(StructBuffer<?, ?> structs) {
        return MemoryUtil.memFloatBuffer(structs.address(), structs.remaining() * structs.sizeof() / Float.BYTES);
    }

    private static @Nullable FloatBuffer floatsOrNull(@Nullable StructBuffer<?, ?> structs) {
        return structs == null ? null : floats(structs);
    }
}
