package dev.camwall.renderer.map.model;

import static org.lwjgl.opengl.GL11C.GL_FLOAT;
import static org.lwjgl.opengl.GL11C.GL_POINTS;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL11C.glBindTexture;
import static org.lwjgl.opengl.GL11C.glDrawArrays;
import static org.lwjgl.opengl.GL11C.glDrawElements;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL13C.glActiveTexture;
import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.glBindBuffer;
import static org.lwjgl.opengl.GL20C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL20C.glVertexAttribPointer;
import static org.lwjgl.opengl.GL30C.glBindVertexArray;
import static org.lwjgl.opengl.GL30C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL30C.glGenVertexArrays;

import dev.camwall.renderer.site.content.Cloud;
import dev.camwall.renderer.site.content.Mesh;
import java.util.List;

/**
 * What one draw call takes. The buffers and the texture belong to their transfers.
 *
 * @param count of indices, or of points
 */
record Batch(Kind kind, int vertexArray, int count, int texture) {
    /** Each has its own program, so that none pays for what it lacks. */
    enum Kind {
        POINTS,
        COLORED,
        TEXTURED,
        PLAN
    }

    /** The shaders' inputs, in the order of their numbers. */
    static final List<String> ATTRIBUTES = List.of("position", "paint", "normal", "uv");

    static Batch of(Mesh mesh, int vertices, int indices, int texture) {
        int array = begin(vertices, Mesh.VERTEX_BYTES, Mesh.COLOR_OFFSET);
        attribute(2, 3, GL_FLOAT, Mesh.VERTEX_BYTES, Mesh.NORMAL_OFFSET);
        attribute(3, 2, GL_FLOAT, Mesh.VERTEX_BYTES, Mesh.UV_OFFSET);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
        Kind textured = mesh.lit() ? Kind.TEXTURED : Kind.PLAN;
        Kind kind = mesh.texture() == Mesh.NO_TEXTURE ? Kind.COLORED : textured;
        return new Batch(kind, array, mesh.indexCount(), texture);
    }

    static Batch of(Cloud cloud, int points) {
        return new Batch(Kind.POINTS, begin(points, Cloud.POINT_BYTES, Cloud.COLOR_OFFSET), cloud.pointCount(), 0);
    }

    private static int begin(int vertices, int strideBytes, int colorOffset) {
        int array = glGenVertexArrays();
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, vertices);
        attribute(0, 3, GL_FLOAT, strideBytes, 0);
        attribute(1, 4, GL_UNSIGNED_BYTE, strideBytes, colorOffset);
        return array;
    }

    private static void attribute(int number, int components, int type, int strideBytes, int offset) {
        glEnableVertexAttribArray(number);
        glVertexAttribPointer(number, components, type, type != GL_FLOAT, strideBytes, (long) offset);
    }

    /** Some of its indices or points, with its kind's program in use. */
    void draw(int first, int some) {
        glBindVertexArray(vertexArray);
        if (kind == Kind.POINTS) {
            glDrawArrays(GL_POINTS, first, some);
        } else {
            glActiveTexture(GL_TEXTURE0);
            glBindTexture(GL_TEXTURE_2D, texture);
            glDrawElements(GL_TRIANGLES, some, GL_UNSIGNED_INT, (long) first * Integer.BYTES);
        }
    }

    void delete() {
        glDeleteVertexArrays(vertexArray);
    }
}
