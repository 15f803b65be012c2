package dev.camwall.simulator.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.simulator.server.CameraSpec;
import dev.camwall.simulator.site.DemoSite.Floor;
import dev.camwall.simulator.site.DemoSite.Spot;
import java.awt.image.BufferedImage;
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
                    .filteredOn(block -> spot.x() > block.x0()
                            && spot.x() < block.x1()
                            && spot.y() > block.y0()
                            && spot.y() < block.y1())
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
}
