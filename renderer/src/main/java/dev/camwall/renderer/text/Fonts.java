package dev.camwall.renderer.text;

import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FreeType;

/** The bundled fonts, and those of the system that have been needed so far. Each keeps its number. */
final class Fonts implements AutoCloseable {
    private static final int REGULAR = 0;
    private static final int BOLD = 1;

    private final long freeType;
    private final List<Font> open = new ArrayList<>();
    private final Set<Path> tried = new HashSet<>();

    Fonts() {
        // LWJGL's FreeType library has HarfBuzz built in.
        Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer opened = stack.mallocPointer(1);
            Font.check(FT_Init_FreeType(opened));
            freeType = opened.get(0);
        }
        open.add(Font.bundled(freeType, "DejaVuSans.ttf"));
        open.add(Font.bundled(freeType, "DejaVuSans-Bold.ttf"));
    }

    Font get(int number) {
        return open.get(number);
    }

    /** The number of a font that has the character, or of the style's own if none does. */
    int choose(int codePoint, TextStyle style) {
        int own = style.bold() ? BOLD : REGULAR;
        if (open.get(own).has(codePoint)) {
            return own;
        }
        for (int number = 0; number < open.size(); number++) {
            if (open.get(number).has(codePoint)) {
                return number;
            }
        }
        // A file may have gone or changed since it was read, and is tried only once.
        Optional<Font> found = SystemFonts.INSTALLED
                .with(codePoint, freeType)
                .filter(tried::add)
                .flatMap(file -> Font.installed(freeType, file));
        found.ifPresent(open::add);
        return found.isPresent() ? open.size() - 1 : own;
    }

    @Override
    public void close() {
        open.forEach(Font::close);
        FT_Done_FreeType(freeType);
    }
}
