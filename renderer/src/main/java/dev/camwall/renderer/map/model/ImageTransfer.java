package dev.camwall.renderer.map.model;

import static org.lwjgl.opengl.EXTTextureFilterAnisotropic.GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT;
import static org.lwjgl.opengl.EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT;
import static org.lwjgl.opengl.GL11C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL11C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL11C.GL_REPEAT;
import static org.lwjgl.opengl.GL11C.GL_RGBA;
import static org.lwjgl.opengl.GL11C.GL_RGBA8;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.glBindTexture;
import static org.lwjgl.opengl.GL11C.glDeleteTextures;
import static org.lwjgl.opengl.GL11C.glGenTextures;
import static org.lwjgl.opengl.GL11C.glGetFloat;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL11C.glPixelStorei;
import static org.lwjgl.opengl.GL11C.glTexImage2D;
import static org.lwjgl.opengl.GL11C.glTexParameterf;
import static org.lwjgl.opengl.GL11C.glTexParameteri;
import static org.lwjgl.opengl.GL11C.glTexSubImage2D;
import static org.lwjgl.opengl.GL12C.GL_CLAMP_TO_EDGE;

import dev.camwall.renderer.gl.GlException;
import dev.camwall.renderer.pool.MemoryAccount;
import dev.camwall.renderer.site.content.Image;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryUtil;

/**
 * A texture and its mipmaps. They are made here, row by row, since {@code glGenerateMipmap} cannot be spread over
 * frames. Levels that are larger than the driver's limit serve only to make the next.
 */
final class ImageTransfer implements Transfer {
    /** A floor is seen at a slant, where mipmaps alone blur it. */
    private static final float ANISOTROPY = 4;

    private final int name = glGenTextures();
    private final int largestSide = glGetInteger(GL_MAX_TEXTURE_SIZE);
    private final MemoryAccount memory;
    private final long borrowed;
    private @Nullable Level larger;
    private Level level;
    private int levelNumber;
    private int row;
    private long remainingBytes;

    ImageTransfer(Image image, boolean repeats, boolean onGpu, MemoryAccount memory) {
        this.memory = memory;
        borrowed = MemoryUtil.memAddress0(image.rgba());
        level = new Level(image.width(), image.height(), borrowed);
        remainingBytes = bytesFrom(image.width(), image.height());
        glBindTexture(GL_TEXTURE_2D, name);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        if (onGpu && GL.getCapabilities().GL_EXT_texture_filter_anisotropic) {
            float most = glGetFloat(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT);
            glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, Math.min(ANISOTROPY, most));
        }
    }

    private static long bytesFrom(int width, int height) {
        long own = (long) width * height * Level.TEXEL_BYTES;
        return width == 1 && height == 1 ? own : own + bytesFrom(Level.half(width), Level.half(height));
    }

    int name() {
        return name;
    }

    @Override
    public long remainingBytes() {
        return remainingBytes;
    }

    @Override
    public void advance(long bytes) {
        int rows = (int) Math.min(level.height() - row, Math.max(1, bytes / level.rowBytes()));
        for (int y = row; larger != null && y < row + rows; y++) {
            level.shrinkRow(y, larger);
        }
        boolean fits = Math.max(level.width(), level.height()) <= largestSide;
        if (fits) {
            send(rows);
        }
        row += rows;
        remainingBytes -= rows * level.rowBytes();
        if (row == level.height()) {
            levelNumber += fits ? 1 : 0;
            nextLevel();
        }
    }

    private void send(int rows) {
        int width = level.width();
        glBindTexture(GL_TEXTURE_2D, name);
        if (row == 0) {
            glTexImage2D(GL_TEXTURE_2D, levelNumber, GL_RGBA8, width, level.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
            memory.add(level.rowBytes() * level.height());
        }
        glPixelStorei(GL_UNPACK_ROW_LENGTH, width);
        glTexSubImage2D(GL_TEXTURE_2D, levelNumber, 0, row, width, rows, GL_RGBA, GL_UNSIGNED_BYTE, level.row(row));
    }

    private void nextLevel() {
        free(larger);
        larger = null;
        if (!level.isLast()) {
            int width = Level.half(level.width());
            int height = Level.half(level.height());
            long address = MemoryUtil.nmemAlloc((long) width * height * Level.TEXEL_BYTES);
            if (address == MemoryUtil.NULL) {
                throw new GlException("there is no memory for the mipmaps of its image");
            }
            larger = level;
            level = new Level(width, height, address);
            row = 0;
        }
    }

    private void free(@Nullable Level done) {
        if (done != null && done.address() != borrowed) {
            MemoryUtil.nmemFree(done.address());
        }
    }

    @Override
    public void close() {
        free(larger);
        free(level);
        glDeleteTextures(name);
    }
}
