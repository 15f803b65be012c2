package dev.camwall.renderer.site.process;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.assimp.ModelReader;
import dev.camwall.renderer.site.content.Model;
import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.file.FileKind;
import dev.camwall.renderer.site.file.Folder;
import dev.camwall.renderer.site.image.PlanReader;
import java.util.function.DoubleConsumer;

/** Gives a floor's file to the reader of its kind, in the calling process. */
public final class GroundReader {
    private GroundReader() {}

    /** The caller closes the model. */
    public static Model read(GroundFile file, Folder folder, DoubleConsumer progress) throws BadFileException {
        FileKind kind = FileKind.of(file.file());
        return kind == FileKind.IMAGE
                ? PlanReader.read(folder.main(), file.width())
                : ModelReader.read(file, kind, folder, progress);
    }
}
