package dev.camwall.renderer.site.assimp;

import static org.lwjgl.system.MemoryUtil.NULL;

import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.file.Folder;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIFile;
import org.lwjgl.assimp.AIFileIO;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Assimp's only way to the disk. Its reads are all that its C interface tells of its progress. */
final class AssimpFiles implements AutoCloseable {
    private final String mainName;
    private final ByteBuffer main;
    private final Folder folder;
    private final DoubleConsumer progress;
    private final AIFileIO io = AIFileIO.calloc();
    /** Holds the callbacks that all open files share. */
    private final AIFile template = AIFile.calloc();

    private final Map<Long, ByteBuffer> open = new HashMap<>();
    private final List<String> missing = new ArrayList<>();
    private long mainHandle;
    /** An exception cannot pass through Assimp, so it waits here. */
    private @Nullable BadFileException refusal;

    AssimpFiles(String mainName, ByteBuffer main, Folder folder, DoubleConsumer progress) {
        this.mainName = mainName;
        this.main = main;
        this.folder = folder;
        this.progress = progress;
        io.OpenProc((self, name, mode) -> open(MemoryUtil.memUTF8(name))).CloseProc((self, file) -> {
            open.remove(file);
            MemoryUtil.nmemFree(file);
        });
        template.ReadProc(this::read)
                .SeekProc(this::seek)
                .TellProc(file -> bytesOf(file).position());
        template.FileSizeProc(file -> bytesOf(file).limit());
    }

    AIFileIO io() {
        return io;
    }

    /** The names that Assimp asked for in vain. */
    List<String> missing() {
        return missing;
    }

    void throwRefusal() throws BadFileException {
        if (refusal != null) {
            throw refusal;
        }
    }

    private long open(String name) {
        boolean isMain = name.equals(mainName);
        ByteBuffer bytes = isMain ? main.duplicate() : find(name);
        if (bytes == null) {
            missing.add(name);
            return NULL;
        }
        long file = AIFile.malloc().set(template).address();
        open.put(file, bytes);
        if (isMain) {
            mainHandle = file;
        }
        return file;
    }

    private @Nullable ByteBuffer find(String name) {
        try {
            ByteBuffer bytes = folder.find(name);
            boolean text = name.toLowerCase(Locale.ROOT).endsWith(".mtl");
            return bytes != null && text ? Folder.withoutByteOrderMark(bytes) : bytes;
        } catch (BadFileException tooLarge) {
            refusal = tooLarge;
            return null;
        }
    }

    private long read(long file, long target, long itemBytes, long items) {
        ByteBuffer bytes = bytesOf(file);
        if (itemBytes <= 0 || items <= 0) {
            return 0;
        }
        // Assimp has dealt with what it read before, and has yet to deal with this.
        if (file == mainHandle) {
            progress.accept((double) bytes.position() / bytes.limit());
        }
        long count = Math.min(items, bytes.remaining() / itemBytes);
        MemoryUtil.memCopy(MemoryUtil.memAddress(bytes), target, count * itemBytes);
        bytes.position(bytes.position() + (int) (count * itemBytes));
        return count;
    }

    private int seek(long file, long offset, int origin) {
        ByteBuffer bytes = bytesOf(file);
        long from =
                origin == Assimp.aiOrigin_SET ? 0 : origin == Assimp.aiOrigin_CUR ? bytes.position() : bytes.limit();
        if (from + offset < 0 || from + offset > bytes.limit()) {
            return Assimp.aiReturn_FAILURE;
        }
        bytes.position((int) (from + offset));
        return Assimp.aiReturn_SUCCESS;
    }

    private ByteBuffer bytesOf(long file) {
        return Objects.requireNonNull(open.get(file));
    }

    /** Only after the scene is released, as that may still close files. */
    @Override
    public void close() {
        io.OpenProc().free();
        io.CloseProc().free();
        io.free();
        template.ReadProc().free();
        template.SeekProc().free();
        template.TellProc().free();
        template.FileSizeProc().free();
        template.free();
    }
}
