package dev.camwall.renderer.site.assimp;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** A material's colour, from 0 to 1. That of glTF is linear; the other formats hold what a screen is to show. */
record Tint(float red, float green, float blue, float alpha, boolean linear) {
    /** Adds four bytes of sRGB. A vertex's own alpha is passed over, as scanners leave it at 0. */
    void put(ByteBuffer target, @Nullable FloatBuffer vertexColors, int vertex) {
        target.put(encoded(red, vertexColors, 4 * vertex))
                .put(encoded(green, vertexColors, 4 * vertex + 1))
                .put(encoded(blue, vertexColors, 4 * vertex + 2))
                .put(toByte(alpha));
    }

    private byte encoded(float own, @Nullable FloatBuffer vertexColors, int at) {
        double value = vertexColors == null ? own : own * vertexColors.get(at);
        if (linear) {
            value = value <= .0031308 ? 12.92 * value : 1.055 * Math.pow(value, 1 / 2.4) - .055;
        }
        return toByte(value);
    }

    static byte toByte(double value) {
        return (byte) Math.round(255 * Math.max(0, Math.min(1, value)));
    }
}
