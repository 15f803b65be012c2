package dev.camwall.renderer.site.assimp;

import dev.camwall.renderer.site.content.Mesh;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.BitSet;
import org.joml.Vector3f;

/** Assimp's own step passes over a mesh with only some of its normals, and leaves NaN at a triangle with no area. */
final class Normals {
    private Normals() {}

    /** Replaces each normal of zero with the mean of the triangles around its vertex, weighted by area. */
    static void complete(Mesh mesh) {
        ByteBuffer vertices = mesh.vertices();
        Vector3f normal = new Vector3f();
        BitSet lacking = new BitSet();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            lacking.set(vertex, load(vertices, normalAt(vertex), normal).lengthSquared() == 0);
        }
        IntBuffer indices = mesh.indices().asIntBuffer();
        Vector3f first = new Vector3f();
        Vector3f face = new Vector3f();
        Vector3f edge = new Vector3f();
        for (int at = 0; at < indices.limit() && !lacking.isEmpty(); at += 3) {
            load(vertices, indices.get(at) * Mesh.VERTEX_BYTES, first);
            load(vertices, indices.get(at + 1) * Mesh.VERTEX_BYTES, face).sub(first);
            face.cross(load(vertices, indices.get(at + 2) * Mesh.VERTEX_BYTES, edge)
                    .sub(first));
            for (int corner = at; corner < at + 3; corner++) {
                int vertex = indices.get(corner);
                if (lacking.get(vertex)) {
                    store(
                            vertices,
                            normalAt(vertex),
                            load(vertices, normalAt(vertex), normal).add(face));
                }
            }
        }
        lacking.stream().map(Normals::normalAt).forEach(at -> {
            load(vertices, at, normal).normalize();
            store(vertices, at, normal.isFinite() ? normal : normal.set(0, 0, 1));
        });
    }

    private static int normalAt(int vertex) {
        return vertex * Mesh.VERTEX_BYTES + Mesh.NORMAL_OFFSET;
    }

    /** JOML's own buffer methods go through Unsafe, and check no bounds. */
    private static Vector3f load(ByteBuffer bytes, int at, Vector3f vector) {
        return vector.set(bytes.getFloat(at), bytes.getFloat(at + 4), bytes.getFloat(at + 8));
    }

    private static void store(ByteBuffer bytes, int at, Vector3f vector) {
        bytes.putFloat(at, vector.x).putFloat(at + 4, vector.y).putFloat(at + 8, vector.z);
    }
}
