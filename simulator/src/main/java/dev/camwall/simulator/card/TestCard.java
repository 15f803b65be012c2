package dev.camwall.simulator.card;

import dev.camwall.simulator.clip.Clip;
import dev.camwall.simulator.picture.Subject;
import dev.camwall.simulator.picture.YuvPicture;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** One flat colour, with a block that moves within the last eighth of the width and the first of the height. */
public record TestCard(int rgb) implements Subject {
    private static final int STOPS_ACROSS = 8;

    @Override
    public int frames() {
        return Clip.KEY_INTERVAL_FRAMES;
    }

    @Override
    public IntConsumer paintInto(YuvPicture picture) {
        for (int y = 0; y < picture.height(); y += 2) {
            for (int x = 0; x < picture.width(); x += 2) {
                picture.setQuad(x, y, rgb, rgb, rgb, rgb);
            }
        }
        return frame -> moveBlock(picture, frame);
    }

    private void moveBlock(YuvPicture picture, int frame) {
        int cornerWidth = picture.width() / 8;
        int cornerHeight = picture.height() / 8;
        int side = Math.max(1, Math.min(picture.width(), picture.height()) / 36);
        byte ground = YuvPicture.lumaOf(rgb);
        byte block = YuvPicture.lumaOf((ground & 255) > 128 ? 0x000000 : 0xffffff);
        int left = picture.width() - cornerWidth + frame % STOPS_ACROSS * (cornerWidth - side) / (STOPS_ACROSS - 1);
        int top = frame / STOPS_ACROSS * (cornerHeight - side) / (STOPS_ACROSS - 1);
        Arrays.fill(picture.luma(), 0, cornerHeight * picture.width(), ground);
        for (int y = top; y < top + side; y++) {
            Arrays.fill(picture.luma(), y * picture.width() + left, y * picture.width() + left + side, block);
        }
    }
}
