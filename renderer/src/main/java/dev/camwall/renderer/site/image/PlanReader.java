package dev.camwall.renderer.site.image;

import dev.camwall.renderer.site.content.Bounds;
import dev.camwall.renderer.site.content.Image;
import dev.camwall.renderer.site.content.Mesh;
import dev.camwall.renderer.site.content.Model;
import dev.camwall.renderer.site.file.BadFileException;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** Lays a floor-plan image on the ground. */
public final class PlanReader {
    private PlanReader() {}

    /** The caller closes the model. */
    public static Model read(ByteBuffer file, double widthMetres) throws BadFileException {
        if (!Images.isPng(file) && !Jpeg.isOne(file)) {
            throw new BadFileException("it is not a PNG or JPEG image");
        }
        Image image = Images.decodeIfSound(file, 0);
        if (image == null) {
            throw new BadFileException("the image is damaged or cut short");
        }
        // EXIF's orientations from 5 on swap rows and columns. Each four mirror nothing, across, both ways, and down.
        int orientation = Jpeg.orientation(file) - 1;
        boolean swapped = orientation >= 4;
        boolean mirrorAcross = orientation % 4 == 1 || orientation % 4 == 2;
        boolean mirrorDown = orientation % 4 >= 2;
        double aspect = (double) image.height() / image.width();
        float width = (float) widthMetres;
        float depth = (float) (swapped ? widthMetres / aspect : widthMetres * aspect);

        ByteBuffer vertices = MemoryUtil.memAlloc(4 * Mesh.VERTEX_BYTES);
        for (int corner = 0; corner < 4; corner++) {
            int right = corner % 2;
            int up = corner / 2;
            int across = mirrorAcross ? 1 - right : right;
            int down = mirrorDown ? up : 1 - up;
            vertices.putFloat(right * width).putFloat(up * depth).putFloat(0);
            vertices.putFloat(0).putFloat(0).putFloat(1);
            vertices.putFloat(swapped ? down : across)
                    .putFloat(swapped ? across : down)
                    .putInt(-1);
        }
        ByteBuffer indices = MemoryUtil.memAlloc(6 * Integer.BYTES);
        indices.asIntBuffer().put(new int[] {0, 1, 3, 0, 3, 2});
        Mesh quad = new Mesh(vertices.flip(), indices, 0, false);
        return new Model(new Bounds(0, 0, 0, width, depth, 0), List.of(quad), List.of(), List.of(image));
    }
}
