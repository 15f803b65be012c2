package dev.camwall.client.e2e.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Cards;
import dev.camwall.client.e2e.rig.GstServer;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Patience;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class SoundIT {
    private static final int RATE = 8000;

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void sound_inEachCodec_playsTheTone() throws Exception {
        GstServer server = GstServer.start(rig);
        List<String> codecs = List.of("pcmu", "pcma", "aac", "aac-latm", "opus");
        WallFile file = new WallFile();
        codecs.forEach(codec -> file.camera(codec, server.url(codec, GstServer.PASSWORD)));
        Path heard = rig.file("heard.wav");
        Path settings = Files.writeString(
                rig.file("alsoft.conf"),
                "drivers=wave\nchannels=mono\nsample-type=int16\nfrequency=" + RATE + "\n[wave]\nfile=" + heard + "\n");
        Guard guard = Guard.at(
                rig,
                Map.of("ALSOFT_CONF", settings.toString()),
                file.with("layouts: [{name: A, grid: 5x1, tiles: " + codecs + "}]"));
        guard.wall().awaitAllLive();
        assertThat(heard).as("sound is off at first").doesNotExist();

        for (String codec : codecs) {
            guard.press("Right", "a");
            Patience.eventually(() -> assertThat(pitch(heard)).as(codec).isBetween(436, 444));
            guard.press("a");
            Files.delete(heard);
        }
    }

    /** In hertz, over the last half second. */
    private static int pitch(Path wave) throws IOException {
        byte[] bytes = Files.exists(wave) ? Files.readAllBytes(wave) : new byte[0];
        ByteBuffer samples = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int crossings = 0;
        boolean high = false;
        for (int at = (bytes.length & ~1) - RATE; at > 100 && at + 1 < bytes.length; at += 2) {
            if (high ? samples.getShort(at) < -2000 : samples.getShort(at) > 2000) {
                high = !high;
                crossings++;
            }
        }
        return crossings;
    }

    @Test
    void sound_withNoDevice_saysSoAndTheWallGoesOn() throws Exception {
        Cards cards = Cards.start(rig, 1);
        Guard guard = Guard.at(rig, Map.of("ALSOFT_DRIVERS", "wave"), cards.file());
        guard.seesCards(0);

        guard.press("a");

        guard.sees(window -> assertThat(window.part(0.4, 0.92, 0.6, 0.98).shareOf(Pixels.WARNING))
                .isGreaterThan(0.4));
        guard.wall().awaitFrames("Card 0", 10);
        assertThat(guard.wall().process().err()).doesNotContain("ERROR", "Exception");
    }
}
