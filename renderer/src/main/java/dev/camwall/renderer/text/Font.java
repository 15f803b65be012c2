package dev.camwall.renderer.text;

import static org.lwjgl.util.freetype.FreeType.FT_Done_Face;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_RENDER;
import static org.lwjgl.util.freetype.FreeType.FT_Load_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_New_Memory_Face;
import static org.lwjgl.util.freetype.FreeType.FT_RENDER_MODE_LIGHT;
import static org.lwjgl.util.freetype.FreeType.FT_Set_Pixel_Sizes;
import static org.lwjgl.util.freetype.FreeType.FT_Set_Transform;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_MEMORY_MODE_READONLY;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_set_scale;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_shape;

import dev.camwall.renderer.gl.Resources;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Vector;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.harfbuzz.HarfBuzz;

/** One font file, open in both libraries. */
final class Font implements AutoCloseable {
    /** Light hinting snaps to pixels vertically only, so letters are crisp and keep the shaper's spacing. */
    private static final int LOAD_FLAGS = FT_LOAD_RENDER | FT_RENDER_MODE_LIGHT << 16;

    /** Every typesetter reads the same copy of a bundled file, which lasts as long as the process. */
    private static final Map<String, ByteBuffer> BUNDLED = new ConcurrentHashMap<>();

    private final FT_Face face;
    private final long shaper;

    private Font(FT_Face face, long blob) {
        this.face = face;
        long shaperFace = hb_face_create(blob, 0);
        shaper = hb_font_create(shaperFace);
        hb_face_destroy(shaperFace);
        hb_blob_destroy(blob);
    }

    /** A FreeType for one thread, which closes it. */
    static long openLibrary() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer opened = stack.mallocPointer(1);
            check(FreeType.FT_Init_FreeType(opened));
            return opened.get(0);
        }
    }

    static Font bundled(long freeType, String fileName) {
        ByteBuffer file = BUNDLED.computeIfAbsent(fileName, name -> {
            byte[] bytes = Resources.read(Font.class, name);
            return MemoryUtil.memAlloc(bytes.length).put(0, bytes);
        });
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer opened = stack.mallocPointer(1);
            check(FT_New_Memory_Face(freeType, file, 0, opened));
            return new Font(FT_Face.create(opened.get(0)), hb_blob_create(file, HB_MEMORY_MODE_READONLY, 0, null));
        }
    }

    /** Both libraries map the file, so a large one costs only the pages that are used. */
    static Optional<Font> installed(long freeType, Path file) {
        return openFace(freeType, file).map(face -> new Font(face, HarfBuzz.hb_blob_create_from_file(file.toString())));
    }

    /** Those that it has as outlines, which can be drawn at any size. */
    static CodePoints charactersOf(long freeType, Path file) {
        BitSet all = new BitSet();
        Optional<FT_Face> opened = openFace(freeType, file);
        opened.filter(found -> FreeType.FT_IS_SCALABLE(found) && !FreeType.FT_HAS_COLOR(found))
                .ifPresent(found -> {
                    try (MemoryStack stack = MemoryStack.stackPush()) {
                        IntBuffer glyph = stack.callocInt(1);
                        long next = FreeType.FT_Get_First_Char(found, glyph);
                        while (glyph.get(0) != 0 && next <= Character.MAX_CODE_POINT) {
                            all.set((int) next);
                            next = FreeType.FT_Get_Next_Char(found, next, glyph);
                        }
                    }
                });
        opened.ifPresent(FreeType::FT_Done_Face);
        return new CodePoints(all);
    }

    private static Optional<FT_Face> openFace(long freeType, Path file) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer opened = stack.mallocPointer(1);
            return FreeType.FT_New_Face(freeType, file.toString(), 0, opened) == 0
                    ? Optional.of(FT_Face.create(opened.get(0)))
                    : Optional.empty();
        }
    }

    boolean has(int codePoint) {
        return FreeType.FT_Get_Char_Index(face, codePoint) != 0;
    }

    void shape(long buffer, int sizePixels) {
        hb_font_set_scale(shaper, sizePixels * 64, sizePixels * 64);
        hb_shape(shaper, buffer, null);
    }

    /** Valid until the next call. */
    Coverage rasterise(int glyph, int sizePixels, int shift64) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            check(FT_Set_Pixel_Sizes(face, 0, sizePixels));
            FT_Set_Transform(face, null, FT_Vector.malloc(stack).set(shift64, 0));
            // A fault in somebody's font costs a letter, not the wall.
            if (FT_Load_Glyph(face, glyph, LOAD_FLAGS | FreeType.FT_LOAD_NO_BITMAP) != 0) {
                return new Coverage(0, 0, 0, 0, 0, 0);
            }
        }
        FT_GlyphSlot slot = Objects.requireNonNull(face.glyph());
        FT_Bitmap bitmap = slot.bitmap();
        long pixels = MemoryUtil.memGetAddress(bitmap.address() + FT_Bitmap.BUFFER);
        return new Coverage(
                pixels, bitmap.pitch(), bitmap.width(), bitmap.rows(), slot.bitmap_left(), slot.bitmap_top());
    }

    private static void check(int error) {
        if (error != 0) {
            throw new IllegalStateException("FreeType error " + error);
        }
    }

    @Override
    public void close() {
        hb_font_destroy(shaper);
        FT_Done_Face(face);
    }
}
