package dev.camwall.client.e2e.fault;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.PretendedVaapi;
import dev.camwall.client.e2e.rig.PretendedVaapi.DriverFault;
import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The wall on a pretended VA-API driver, sound and faulty. A tile's colour tells what decoded it. */
@Tag("slow")
class HardwareDecoderIT {
    @RegisterExtension
    final Rig rig = new Rig();

    private PretendedVaapi driver;
    private Cards cards;

    @BeforeEach
    void start() throws IOException {
        driver = new PretendedVaapi(rig);
        cards = Cards.start(rig, 4);
    }

    @Test
    void run_soundDriver_showsItsPictures() throws Exception {
        Camwall wall = driver.run(rig, cards.file());

        awaitDriversPictures(wall, 4);
        assertThat(wall.metrics().value("camwall_decoder_fallbacks_total")).isZero();
    }

    @Test
    void run_driverRefuses_decodesOnTheCpu() throws Exception {
        driver.inject(DriverFault.REFUSE, 1);
        Camwall wall = driver.run(rig, cards.file());

        eventually(() -> cards.assertShownOn(wall.snapshot()));
        eventually(() -> assertThat(wall.metrics().value("camwall_decoder_fallbacks_total"))
                .isEqualTo(4));
    }

    private static void awaitDriversPictures(Camwall wall, int tiles) {
        eventually(() -> {
            var shown = wall.snapshot();
            for (int tile = 0; tile < tiles; tile++) {
                shown.tile(tile, tiles).picture(Cards.ASPECT).middle().assertColour(PretendedVaapi.COLOUR);
            }
        });
    }
}
