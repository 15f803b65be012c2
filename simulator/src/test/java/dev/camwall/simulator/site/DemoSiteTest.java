package dev.camwall.simulator.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.site.DemoSite.Floor;
import dev.camwall.simulator.site.DemoSite.Spot;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoSiteTest {
    @TempDir
    Path folder;

    @Test
    void spotOf_demoCameras_standOverTheirFloorAndInsideNothing() {
        List<Spot> spots = CameraSpec.demo(16).stream()
                .map(camera -> DemoSite.spotOf(camera.name()).orElseThrow())
                .toList();

        assertThat(spots.subList(0, 9))
                .filteredOn(spot -> spot.floor().equals(DemoSite.UPSTAIRS))
                .hasSize(2);
        for (Spot spot : spots) {
            List<Block> floor = spot.floor().equals(DemoSite.GROUND) ? Depot.blocks() : Building.upstairs();
            assertThat(floor)
                    .filteredOn(block -> covers(block, spot.x(), spot.y(), 0))
                    .as("%s", spot)
                    .isNotEmpty()
                    .allMatch(block -> block.z1() < spot.height());
        }
    }

    @Test
    void write_plan_isAnImageWithTheServerRoomAtItsTopRight() throws Exception {
        Floor upstairs = DemoSite.write(folder.resolve("new")).get(1);

        BufferedImage plan = ImageIO.read(upstairs.file().toFile());

        double scale = plan.getWidth() / upstairs.width();
        assertThat(plan.getRGB((int) (27 * scale), plan.getHeight() - (int) (18.8 * scale)))
                .isEqualTo(0xff000000 | BlockBuilder.DARK);
    }

    @Test
    void writeCloud_points_areAsManyAsAskedAndLieOnTheModel() throws Exception {
        DemoSite.writeCloud(folder.resolve("a.ply"), 500);

        byte[] file = Files.readAllBytes(folder.resolve("a.ply"));
        String header = new String(file, ISO_8859_1).split("(?<=end_header\n)")[0];
        ByteBuffer points = ByteBuffer.wrap(file).position(header.length()).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(header).contains("element vertex 500\n");
        assertThat(points.remaining()).isEqualTo(500 * 15);
        List<Block> blocks = Depot.blocks();
        for (int at = points.position(); at < file.length; at += 15) {
            float x = points.getFloat(at);
            float y = points.getFloat(at + 4);
            float z = points.getFloat(at + 8);
            assertThat(blocks)
                    .anyMatch(block -> covers(block, x, y, .001 + Math.max(0, -block.inset()))
                            && z > block.z0() - .001
                            && z < block.z1() + .001);
        }
    }

    private static boolean covers(Block block, double x, double y, double margin) {
        return x > block.x0() - margin && x < block.x1() + margin && y > block.y0() - margin && y < block.y1() + margin;
    }
}
