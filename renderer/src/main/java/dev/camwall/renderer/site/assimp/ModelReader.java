package dev.camwall.renderer.site.assimp;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.content.Model;
import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.file.FileKind;
import dev.camwall.renderer.site.file.Folder;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.joml.Matrix4d;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/** Reads glTF, OBJ and PLY with Assimp, which a damaged file can crash or hang. */
public final class ModelReader {
    /** The share of the time that Assimp takes. */
    private static final double PARSING = .85;

    private static final int MAX_DETAIL_CHARS = 120;

    private ModelReader() {}

    /** The caller closes the model. */
    public static Model read(GroundFile file, FileKind kind, Folder folder, DoubleConsumer progress)
            throws BadFileException {
        ByteBuffer bytes = Folder.withoutByteOrderMark(folder.main());
        if (kind == FileKind.PLY) {
            bytes = PlyFile.checked(bytes);
        }
        String name = folder.stem() + soleExtension(kind);
        try (AssimpFiles files = new AssimpFiles(name, bytes, folder, part -> progress.accept(part * PARSING))) {
            AIScene scene = Assimp.aiImportFileEx(name, 0, files.io());
            try {
                files.throwRefusal();
                if (scene == null) {
                    throw failure(kind, files.missing(), name);
                }
                progress.accept(PARSING);
                Matrix4d toSite = toSite(file, kind);
                // Assimp's triangulation trusts the indices, which this checks.
                Instance.allOf(scene, toSite);
                // A failure releases the scene.
                scene = Assimp.aiApplyPostProcessing(scene, needsTriangles(scene) ? Assimp.aiProcess_Triangulate : 0);
                if (scene == null) {
                    throw failure(kind, List.of(), name);
                }
                return Packer.pack(Instance.allOf(scene, toSite), new Materials(scene, kind, folder));
            } finally {
                Assimp.aiReleaseImport(scene);
            }
        }
    }

    /**
     * Assimp takes the importer that an extension names, if it names just one. Otherwise it may let dozens of others
     * try. Two of them claim .gltf and .glb, but only that of glTF 2 claims .vrm, and it reads both forms.
     */
    private static String soleExtension(FileKind kind) {
        return kind == FileKind.GLTF ? ".vrm" : kind == FileKind.OBJ ? ".obj" : ".ply";
    }

    private static boolean needsTriangles(AIScene scene) {
        return Instance.meshesOf(scene).stream()
                .anyMatch(mesh -> (mesh.mPrimitiveTypes() & Assimp.aiPrimitiveType_POLYGON) != 0);
    }

    private static Matrix4d toSite(GroundFile file, FileKind kind) {
        boolean yIsUp = file.up() == GroundFile.Up.AUTO ? kind != FileKind.PLY : file.up() == GroundFile.Up.Y;
        Matrix4d toSite = new Matrix4d().scale(file.scale());
        return yIsUp ? toSite.mul(new Matrix4d(1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1)) : toSite;
    }

    private static BadFileException failure(FileKind kind, List<String> missing, String alias) {
        if (kind == FileKind.GLTF && !missing.isEmpty()) {
            return new BadFileException("it needs " + plain(missing.get(0)) + ", which cannot be read");
        }
        String format = kind == FileKind.GLTF ? "glTF 2" : kind.name();
        String detail = plain(String.valueOf(Assimp.aiGetErrorString()).replace(alias, "the file"));
        return new BadFileException("it is damaged, or not " + format + " (" + detail + ")");
    }

    /** Assimp quotes the file, whatever that holds. */
    private static String plain(String quote) {
        String line = quote.replaceAll("[\\p{C}\\s]+", " ").strip();
        return line.length() > MAX_DETAIL_CHARS ? line.substring(0, MAX_DETAIL_CHARS) + "..." : line;
    }
}
