package dev.camwall.renderer.site.assimp;

import dev.camwall.renderer.site.content.Image;
import dev.camwall.renderer.site.content.Mesh;
import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.file.FileKind;
import dev.camwall.renderer.site.file.Folder;
import dev.camwall.renderer.site.image.Images;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryStack;

/** The colours and textures of a scene's meshes. Borrows the scene. */
final class Materials {
    /** A mesh's look. The texture is an index into {@link #textures}. */
    record Look(Tint tint, int texture, int uvChannel) {}

    private final AIScene scene;
    private final FileKind kind;
    private final Folder folder;
    private final Map<String, Integer> textureIndexes = new HashMap<>();
    private final List<Image> textures = new ArrayList<>();
    private long pixels;

    Materials(AIScene scene, FileKind kind, Folder folder) {
        this.scene = scene;
        this.kind = kind;
        this.folder = folder;
    }

    /** Decodes the mesh's texture, if that is new. */
    Look lookOf(Instance instance) throws BadFileException {
        AIMesh mesh = instance.mesh();
        AIMaterial material =
                AIMaterial.create(Objects.requireNonNull(scene.mMaterials()).get(mesh.mMaterialIndex()));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            AIString name = AIString.calloc(stack);
            IntBuffer channel = stack.callocInt(1);
            int found = Assimp.aiGetMaterialTexture(
                    material, Assimp.aiTextureType_DIFFUSE, 0, name, null, channel, null, null, null, null);
            boolean textured = found == Assimp.aiReturn_SUCCESS
                    && !instance.isCloud()
                    && Integer.compareUnsigned(channel.get(0), Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS) < 0
                    && mesh.mTextureCoords(channel.get(0)) != null;
            int texture = textured ? textureNamed(name.dataString()) : Mesh.NO_TEXTURE;

            AIColor4D color = AIColor4D.malloc(stack).set(1, 1, 1, 1);
            // glTF multiplies its colours. In the others, the material's is for what has none of its own.
            if (kind == FileKind.GLTF || (texture == Mesh.NO_TEXTURE && mesh.mColors(0) == null)) {
                Assimp.aiGetMaterialColor(material, Assimp.AI_MATKEY_COLOR_DIFFUSE, 0, 0, color);
            }
            Tint tint = new Tint(color.r(), color.g(), color.b(), opacity(material, stack), kind == FileKind.GLTF);
            return new Look(tint, texture, channel.get(0));
        }
    }

    /** The caller frees the images. */
    List<Image> textures() {
        return textures;
    }

    private static float opacity(AIMaterial material, MemoryStack stack) {
        AIString mode = AIString.calloc(stack);
        FloatBuffer opacity = stack.floats(1);
        Assimp.aiGetMaterialString(material, Assimp.AI_MATKEY_GLTF_ALPHAMODE, 0, 0, mode);
        if (!mode.dataString().equals("OPAQUE")) {
            Assimp.aiGetMaterialFloatArray(material, Assimp.AI_MATKEY_OPACITY, 0, 0, opacity, stack.ints(1));
        }
        return opacity.get(0);
    }

    private int textureNamed(String name) throws BadFileException {
        Integer index = textureIndexes.get(name);
        if (index == null) {
            ByteBuffer file =
                    name.matches("\\*\\d{1,9}") ? embedded(Integer.parseInt(name.substring(1))) : folder.find(name);
            Image image = file == null ? null : Images.decodeIfSound(file, pixels);
            index = image == null ? Mesh.NO_TEXTURE : textures.size();
            if (image != null) {
                textures.add(image);
                pixels += (long) image.width() * image.height();
            }
            textureIndexes.put(name, index);
        }
        return index;
    }

    private @Nullable ByteBuffer embedded(int index) {
        PointerBuffer all = scene.mTextures();
        return all == null || index >= all.limit()
                ? null
                : AITexture.create(all.get(index)).pcDataCompressed();
    }
}
