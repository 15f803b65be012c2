package dev.camwall.client.camera.probe;

import dev.camwall.client.camera.probe.Result.Target;
import dev.camwall.client.camera.source.Sources;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.SmallStill;
import dev.camwall.decoder.still.JpegEncoder;
import dev.camwall.media.base.NanoClock;
import dev.camwall.media.picture.Picture;
import dev.camwall.media.picture.Still;
import dev.camwall.media.presentation.Mask;
import dev.camwall.protocol.net.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A camera's streams, each played up to its first picture.
 *
 * @param sub null if there is none, or if the main stream failed: a wrong password is not sent again
 * @param jpeg the main stream's picture, small and masked; null if it does not play
 */
@SuppressWarnings("ArrayRecordComponent")
public record CameraTrial(Result main, @Nullable Result sub, byte @Nullable [] jpeg) {
    /** How far the scaler spreads a pixel's colour, in pixels of the smaller picture. */
    private static final int SPREAD_PIXELS = 5;

    /**
     * Waits for the camera. On the wall's network, its refused logins count with the wall's own.
     *
     * @param masks asked once the picture is there, so that one saved meanwhile counts
     */
    public static CameraTrial of(CameraConfig camera, Network network, Supplier<List<Mask>> masks)
            throws InterruptedException {
        List<Target> targets = Target.of(camera);
        List<byte[]> jpeg = new ArrayList<>();
        try (Sources sources = new Sources(network);
                Decoders decoders = Decoders.software()) {
            Result main = probe(targets.get(0), sources, decoders, frame -> jpeg.add(jpegOf(frame, masks.get())));
            Result sub =
                    main.isOk() && targets.size() > 1 ? probe(targets.get(1), sources, decoders, frame -> {}) : null;
            return new CameraTrial(main, sub, main.isOk() ? jpeg.get(0) : null);
        }
    }

    private static Result probe(Target target, Sources sources, Decoders decoders, Consumer<DecodedFrame> onPicture)
            throws InterruptedException {
        Findings findings = new Probe(decoders, NanoClock.SYSTEM, Probe.Patience.FOR_A_PICTURE, () -> {}, onPicture)
                .run(sources.single(target.camera(), target.url()));
        return new Result(target, findings, Advice.on(target, findings));
    }

    private static byte[] jpegOf(DecodedFrame frame, List<Mask> masks) {
        Picture picture = frame.picture();
        try (Still still = SmallStill.of(frame)) {
            double growth =
                    Math.max((double) still.width() / picture.width(), (double) still.height() / picture.height());
            masks.forEach(new StillMasks(still, (int) Math.ceil(SPREAD_PIXELS * Math.max(1, growth)))::paint);
            return JpegEncoder.encode(still, still.width());
        }
    }
}
