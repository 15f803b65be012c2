package dev.camwall.renderer.site.process;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.content.Bounds;
import dev.camwall.renderer.site.content.Cloud;
import dev.camwall.renderer.site.content.Image;
import dev.camwall.renderer.site.content.Mesh;
import dev.camwall.renderer.site.content.Model;
import dev.camwall.renderer.site.file.Limits;
import dev.camwall.renderer.site.file.Stamp;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** What passes between the wall and the reader's process. A tag starts each of the reader's messages. */
final class ReaderWire {
    static final int PROGRESS = 1;
    static final int FAILURE = 2;
    static final int MODEL = 3;
    /** A file that the floor's own refers to, whether it is there or not. */
    static final int COMPANION = 4;
    /** What {@code writeUTF} takes of ASCII. */
    static final int LONGEST_TEXT = 0xffff;

    private static final String SENSELESS = "its reader's answer makes no sense";
    private static final int CHUNK_BYTES = 1 << 16;

    private ReaderWire() {}

    static void write(DataOutputStream out, GroundFile file) throws IOException {
        write(out, file.file());
        out.writeDouble(file.scale());
        out.writeDouble(file.width());
        out.writeUTF(file.up().name());
    }

    static GroundFile readFile(DataInputStream in) throws IOException {
        return new GroundFile(readPath(in), in.readDouble(), in.readDouble(), GroundFile.Up.valueOf(in.readUTF()));
    }

    static void write(DataOutputStream out, Stamp stamp) throws IOException {
        write(out, stamp.file());
        out.writeLong(stamp.bytes());
        out.writeLong(stamp.changedNanos());
    }

    static Stamp readStamp(DataInputStream in) throws IOException {
        return new Stamp(readPath(in), in.readLong(), in.readLong());
    }

    /** A URI holds the name's very bytes, whatever the locale. */
    private static void write(DataOutputStream out, Path file) throws IOException {
        out.writeUTF(file.toUri().toString());
    }

    private static Path readPath(DataInputStream in) throws IOException {
        try {
            return Path.of(URI.create(in.readUTF()));
        } catch (IllegalArgumentException | FileSystemNotFoundException garbled) {
            throw new IOException(SENSELESS, garbled);
        }
    }

    static void write(DataOutputStream out, Model model) throws IOException {
        Bounds box = model.bounds();
        for (float side : new float[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()}) {
            out.writeFloat(side);
        }
        out.writeInt(model.textures().size());
        for (Image texture : model.textures()) {
            out.writeInt(texture.width());
            out.writeInt(texture.height());
            write(out, texture.rgba());
        }
        out.writeInt(model.meshes().size());
        for (Mesh mesh : model.meshes()) {
            write(out, mesh.vertices());
            write(out, mesh.indices());
            out.writeInt(mesh.texture());
            out.writeBoolean(mesh.lit());
        }
        out.writeInt(model.clouds().size());
        for (Cloud cloud : model.clouds()) {
            write(out, cloud.points());
        }
    }

    /** The caller closes the model. The reader's memory may be corrupt, so all that OpenGL will trust is checked. */
    static Model readModel(DataInputStream in) throws IOException {
        List<ByteBuffer> allocated = new ArrayList<>();
        try {
            Bounds bounds = new Bounds(
                    in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat(), in.readFloat());
            List<Image> textures = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                Image image = new Image(in.readInt(), in.readInt(), read(in, allocated));
                require(image.width() > 0
                        && 4L * image.width() * image.height() == image.rgba().capacity());
                textures.add(image);
            }
            List<Mesh> meshes = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                Mesh mesh = new Mesh(read(in, allocated), read(in, allocated), in.readInt(), in.readBoolean());
                require(mesh.texture() >= Mesh.NO_TEXTURE && mesh.texture() < textures.size());
                for (IntBuffer indices = mesh.indices().asIntBuffer(); indices.hasRemaining(); ) {
                    require(Integer.compareUnsigned(indices.get(), mesh.vertexCount()) < 0);
                }
                meshes.add(mesh);
            }
            List<Cloud> clouds = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                clouds.add(new Cloud(read(in, allocated)));
            }
            allocated.clear();
            return new Model(bounds, meshes, clouds, textures);
        } finally {
            allocated.forEach(MemoryUtil::memFree);
        }
    }

    private static void write(DataOutputStream out, ByteBuffer bytes) throws IOException {
        out.writeInt(bytes.capacity());
        byte[] chunk = new byte[CHUNK_BYTES];
        for (int at = 0; at < bytes.capacity(); at += chunk.length) {
            int count = Math.min(chunk.length, bytes.capacity() - at);
            bytes.get(at, chunk, 0, count);
            out.write(chunk, 0, count);
        }
    }

    private static ByteBuffer read(DataInputStream in, List<ByteBuffer> allocated) throws IOException {
        int size = in.readInt();
        require(size >= 0 && size <= 4 * Limits.PIXELS.most);
        // memAlloc would throw OutOfMemoryError, and the wall is better off without this floor.
        long address = MemoryUtil.nmemAlloc(Math.max(1, size));
        if (address == MemoryUtil.NULL) {
            throw new IOException("there is not enough memory");
        }
        ByteBuffer bytes = MemoryUtil.memByteBuffer(address, size);
        allocated.add(bytes);
        byte[] chunk = new byte[CHUNK_BYTES];
        for (int at = 0; at < size; at += chunk.length) {
            int count = Math.min(chunk.length, size - at);
            in.readFully(chunk, 0, count);
            bytes.put(at, chunk, 0, count);
        }
        return bytes;
    }

    static void require(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException(SENSELESS);
        }
    }
}
