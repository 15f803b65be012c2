package dev.camwall.renderer.map.model;

import static org.lwjgl.opengl.GL15C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL15C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL15C.glBindBuffer;
import static org.lwjgl.opengl.GL15C.glBufferData;
import static org.lwjgl.opengl.GL15C.glDeleteBuffers;
import static org.lwjgl.opengl.GL15C.glGenBuffers;
import static org.lwjgl.opengl.GL15C.nglBufferSubData;

import dev.camwall.renderer.pool.MemoryAccount;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** Vertices or indices. */
final class BufferTransfer implements Transfer {
    private final int name = glGenBuffers();
    private final long address;
    private final long size;
    private final MemoryAccount memory;
    private long sent;

    BufferTransfer(ByteBuffer source, MemoryAccount memory) {
        address = MemoryUtil.memAddress0(source);
        size = source.capacity();
        this.memory = memory;
    }

    int name() {
        return name;
    }

    @Override
    public long remainingBytes() {
        return size - sent;
    }

    @Override
    public void advance(long bytes) {
        // This binding, unlike that of indices, belongs to no vertex array.
        glBindBuffer(GL_ARRAY_BUFFER, name);
        if (sent == 0) {
            glBufferData(GL_ARRAY_BUFFER, size, GL_STATIC_DRAW);
            memory.add(size);
        }
        long piece = Math.min(bytes, remainingBytes());
        nglBufferSubData(GL_ARRAY_BUFFER, sent, piece, address + sent);
        sent += piece;
    }

    @Override
    public void close() {
        glDeleteBuffers(name);
    }
}
