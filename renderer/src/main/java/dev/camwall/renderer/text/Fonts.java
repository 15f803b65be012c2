package dev.camwall.renderer.text;

import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.system.Configuration;
import org.lwjgl.util.freetype.FreeType;

/** The bundled fonts, and those of the system that have been needed so far. Each keeps its number. */
final class Fonts implements AutoCloseable {
    private static final int REGULAR = 0;
    private static final int BOLD = 1;

    private final long freeType;
    private final List<Font> open = new ArrayList<>();
    private final Set<Path> tried = new HashSet<>();
    private final SystemFonts installed;
    private boolean choseEarly;

    Fonts(SystemFonts installed) {
        this.installed = installed;
        // LWJGL's FreeType library has HarfBuzz built in.
        Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
        freeType = Font.openLibrary();
        open.add(Font.bundled(freeType, "DejaVuSans.ttf"));
        open.add(Font.bundled(freeType, "DejaVuSans-Bold.ttf"));
    }

    Font get(int number) {
        return open.get(number);
    }

    /** The number of a font that has the character, or of the style's own if none is known to. It never waits. */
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
        if (!installed.isReady()) {
            choseEarly = true;
            return own;
        }
        // A file may have gone or changed since it was read, and is tried only once.
        Optional<Font> found =
                installed.with(codePoint).filter(tried::add).flatMap(file -> Font.installed(freeType, file));
        found.ifPresent(open::add);
        return found.isPresent() ? open.size() - 1 : own;
    }

    /** True once, if a font was chosen before the installed ones were known, and now they are. */
    boolean takeNews() {
        boolean news = choseEarly && installed.isReady();
        choseEarly &= !news;
        return news;
    }

    @Override
    public void close() {
        open.forEach(Font::close);
        FT_Done_FreeType(freeType);
    }
}
