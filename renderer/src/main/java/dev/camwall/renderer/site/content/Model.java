package dev.camwall.renderer.site.content;

import dev.camwall.media.base.Shared;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/**
 * What a floor's file holds, ready for {@code glBufferData}. It never changes. Any owner, on any thread, may read its
 * buffers, without moving their positions.
 */
public final class Model extends Shared {
    private final Bounds bounds;
    private final List<Mesh> meshes;
    private final List<Cloud> clouds;
    private final List<Image> textures;

    /** Takes ownership of the parts' buffers, each of which came from its own {@link MemoryUtil#memAlloc}. */
    public Model(Bounds bounds, List<Mesh> meshes, List<Cloud> clouds, List<Image> textures) {
        this.bounds = bounds;
        this.meshes = List.copyOf(meshes);
        this.clouds = List.copyOf(clouds);
        this.textures = List.copyOf(textures);
    }

    public Bounds bounds() {
        return bounds;
    }

    /** One for each texture, and one for all that has none. */
    public List<Mesh> meshes() {
        return meshes;
    }

    public List<Cloud> clouds() {
        return clouds;
    }

    public List<Image> textures() {
        return textures;
    }

    @Override
    protected void release() {
        for (Mesh mesh : meshes) {
            MemoryUtil.memFree(mesh.vertices());
            MemoryUtil.memFree(mesh.indices());
        }
        clouds.forEach(cloud -> MemoryUtil.memFree(cloud.points()));
        textures.forEach(texture -> MemoryUtil.memFree(texture.rgba()));
    }
}
