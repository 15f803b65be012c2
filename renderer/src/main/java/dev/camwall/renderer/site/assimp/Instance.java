package dev.camwall.renderer.site.assimp;

import static org.lwjgl.system.MemoryUtil.memGetInt;

import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.file.Limits;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** One of a scene's meshes at one of its places. With no triangles, its vertices are points. Borrows the scene. */
record Instance(AIMesh mesh, Matrix4d toSite, long triangles) {
    private record Visit(AINode node, Matrix4d parentToSite) {}

    /** All but lines. Checks the indices, and the limits. */
    static List<Instance> allOf(AIScene scene, Matrix4d sceneToSite) throws BadFileException {
        List<AIMesh> meshes = meshesOf(scene);
        long[] triangles = new long[meshes.size()];
        for (int index = 0; index < triangles.length; index++) {
            triangles[index] = trianglesOf(meshes.get(index));
        }
        List<Instance> instances = new ArrayList<>();
        Deque<Visit> waiting = new ArrayDeque<>();
        AINode root = scene.mRootNode();
        if (root != null) {
            waiting.add(new Visit(root, sceneToSite));
        }
        while (!waiting.isEmpty()) {
            Visit visit = waiting.remove();
            Matrix4d toSite = new Matrix4d(visit.parentToSite()).mul(transformOf(visit.node()));
            IntBuffer used = visit.node().mMeshes();
            while (used != null && used.hasRemaining()) {
                int index = used.get();
                AIMesh mesh = meshes.get(index);
                boolean lines = triangles[index] == 0 && (mesh.mPrimitiveTypes() & Assimp.aiPrimitiveType_LINE) != 0;
                if (!lines && mesh.mNumVertices() != 0) {
                    instances.add(new Instance(mesh, toSite, triangles[index]));
                }
            }
            PointerBuffer children = visit.node().mChildren();
            while (children != null && children.hasRemaining()) {
                waiting.add(new Visit(AINode.create(children.get()), toSite));
            }
        }
        Limits.POINTS.check(
                vertices(instances.stream().filter(Instance::isCloud).toList()));
        Limits.VERTICES.check(
                vertices(instances.stream().filter(one -> !one.isCloud()).toList()));
        Limits.TRIANGLES.check(instances.stream().mapToLong(Instance::triangles).sum());
        return instances;
    }

    static List<AIMesh> meshesOf(AIScene scene) {
        PointerBuffer meshes = scene.mMeshes();
        return meshes == null
                ? List.of()
                : IntStream.range(0, meshes.limit())
                        .mapToObj(index -> AIMesh.create(meshes.get(index)))
                        .toList();
    }

    static long vertices(List<Instance> instances) {
        return instances.stream()
                .mapToLong(instance -> Integer.toUnsignedLong(instance.mesh.mNumVertices()))
                .sum();
    }

    boolean isCloud() {
        return triangles == 0;
    }

    /** Adds the corners of each triangle, counted from the first vertex, and leaves out faces of other sizes. */
    void putIndices(IntBuffer indices, int firstVertex) {
        long faces = mesh.mFaces().address();
        for (long face = faces; face < faces + (long) mesh.mNumFaces() * AIFace.SIZEOF; face += AIFace.SIZEOF) {
            if (AIFace.nmNumIndices(face) == 3) {
                for (int corner = 0; corner < 3; corner++) {
                    indices.put(firstVertex + index(face, corner));
                }
            }
        }
    }

    private static long trianglesOf(AIMesh mesh) throws BadFileException {
        long triangles = 0;
        long faces = mesh.mNumFaces() == 0 ? 0 : mesh.mFaces().address();
        for (long face = faces; face < faces + (long) mesh.mNumFaces() * AIFace.SIZEOF; face += AIFace.SIZEOF) {
            int corners = AIFace.nmNumIndices(face);
            for (int corner = 0; corner < corners; corner++) {
                if (Integer.compareUnsigned(index(face, corner), mesh.mNumVertices()) >= 0) {
                    throw new BadFileException("it is damaged: a face names a vertex that is not there");
                }
            }
            triangles += Math.max(0, corners - 2);
        }
        return triangles;
    }

    /** By address, as there may be millions of faces. */
    private static int index(long face, int corner) {
        return memGetInt(MemoryUtil.memGetAddress(face + AIFace.MINDICES) + (long) corner * Integer.BYTES);
    }

    /** Assimp stores rows, and JOML columns. */
    private static Matrix4d transformOf(AINode node) {
        float[] rows = new float[16];
        MemoryUtil.memFloatBuffer(node.mTransformation().address(), rows.length).get(rows);
        return new Matrix4d(new Matrix4f().set(rows)).transpose();
    }
}
