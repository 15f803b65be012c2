package dev.camwall.renderer.overlay;

import dev.camwall.media.presentation.Inscription;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.scene.Caption;
import dev.camwall.renderer.scene.Caption.Tone;
import dev.camwall.renderer.text.Line;
import dev.camwall.renderer.text.TextStyle;
import dev.camwall.renderer.text.Typesetter;
import java.util.List;
import java.util.Locale;

/** Lays out one tile's caption. On a live tile it keeps to the edge. */
final class CaptionArtist {
    private static final int SMALLEST_TEXT = 9;
    private static final int LARGEST_TEXT = 120;

    private final DrawingBuilder drawing;
    private final Typesetter type;
    private final Rect area;
    private final float scale;

    /** {@code scale} is the screen's pixels to one of an ordinary monitor. */
    CaptionArtist(DrawingBuilder drawing, Typesetter type, Rect area, float scale) {
        this.drawing = drawing;
        this.type = type;
        this.area = area;
        this.scale = scale;
    }

    void draw(Caption caption, boolean overPicture) {
        int wanted = Math.round(Math.min(18 * scale, Math.max(11 * scale, (float) area.height() / 21)));
        int size = Math.max(SMALLEST_TEXT, Math.min(wanted, area.height() / 8));
        boolean live = caption.tone() == Tone.LIVE;
        boolean suspect = caption.tone() == Tone.SUSPECT;
        int covered = Math.max(0, caption.coveredToY() - area.y());
        // Under a strip the headline moves down, or where that would be in the middle half, joins the name.
        boolean joined = caption.claimsLive()
                && !caption.headline().isEmpty()
                && covered > 0
                && covered + size * 9 / 4 >= area.height() / 4;
        if (overPicture) {
            caption.inscriptions().forEach(this::inscribe);
        }
        if (caption.tone() == Tone.REPLAY) {
            head(caption.headline(), size, 0, Math.round(size * 1.9f), Theme.REPLAY);
            explain(caption.detail().lines().toList(), size, overPicture);
        } else if (suspect) {
            int height = Math.min(Math.round(size * 1.9f), area.height() / 4 - 1);
            head("⚠ " + caption.headline(), size, joined ? 0 : covered, height, Theme.ALERT);
        } else if (!live) {
            if (overPicture) {
                drawing.fill(area, Theme.DIM_TO_HALF);
            }
            banner(caption, overPicture);
        } else if (!caption.headline().isEmpty() && !joined) {
            Rect free = new Rect(area.x(), area.y() + covered, area.width(), area.height() - covered);
            label(caption.headline(), new TextStyle(true, size), Theme.ALERT, false, true, free);
        }
        TextStyle style = new TextStyle(false, size);
        String effects = caption.effects().isEmpty() ? "" : "◐ " + caption.effects();
        // However long the name is, it leaves room to say that the picture is not as the camera sent it.
        int spared = effects.isEmpty()
                ? 0
                : Math.min(area.width() * 2 / 5, type.set(effects, style).widthPixels() + 2 * size);
        int right = label(
                (suspect ? "⚠ " : "") + caption.name() + (joined ? "  ·  " + caption.headline() : ""),
                style,
                suspect || joined ? Theme.ALERT : Theme.TEXT,
                live,
                false,
                new Rect(area.x(), area.y(), area.width() - spared, area.height()));
        if (!effects.isEmpty()) {
            label(
                    effects,
                    style,
                    Theme.EFFECT,
                    false,
                    false,
                    new Rect(right, area.y(), area.right() - right, area.height()));
        }
    }

    private void inscribe(Inscription text) {
        int size = textSize(text.size() * area.height());
        Rect room = area.inset(size / 2, size / 2);
        Line line = fitted(text.words(), true, size);
        int height = line.style().sizePixels();
        Rect box = new Rect(
                room.x() + (int) Math.round(text.x() * (room.width() - line.widthPixels())),
                room.y() + (int) Math.round(text.y() * (room.height() - height)),
                line.widthPixels(),
                height);
        drawing.writeCentred(line, box, text.argb());
    }

    /** Returns where it ends, on the right. */
    private int label(String words, TextStyle style, int argb, boolean withDot, boolean atTop, Rect room) {
        int size = style.sizePixels();
        int margin = Math.min(size / 2, area.height() / 40);
        int padding = size / 2 + 1;
        int height = Math.min(Math.round(size * 0.85f) * 2, area.height() / 4 - margin - 1);
        if (height < size) {
            return room.x(); // It would reach into the middle half of the picture.
        }
        int dotRadius = Math.max(2, Math.round(size / 4f));
        int dotRoom = withDot ? 2 * dotRadius + padding - 1 : 0;
        Line line = type.setWithin(words, style, room.width() - 2 * margin - 2 * padding - dotRoom);
        int top = atTop ? room.y() + margin : area.bottom() - margin - height;
        Rect box = new Rect(room.x() + margin, top, line.widthPixels() + dotRoom + 2 * padding, height);
        drawing.fillRounded(box, Math.max(2, size / 4), Theme.LABEL);
        if (withDot) {
            Rect dot = new Rect(box.x() + padding, box.y() + height / 2 - dotRadius, 2 * dotRadius, 2 * dotRadius);
            drawing.fillRounded(dot, dotRadius, Theme.LIVE);
        }
        drawing.write(line, box.x() + padding + dotRoom, box, argb);
        return box.right();
    }

    /** A frame and a solid band, which no tile with a green dot has. */
    private void head(String words, int size, int down, int height, int argb) {
        int thickness = Math.max(3, size / 3);
        // Sides that overlapped the band would make one patch of the whole tile.
        int below = down + Math.max(0, height - thickness);
        drawing.outline(new Rect(area.x(), area.y() + below, area.width(), area.height() - below), thickness, argb);
        Rect band = new Rect(area.x(), area.y() + down, area.width(), height);
        drawing.fill(band, argb);
        if (height >= size) {
            drawing.writeCentred(fitted(words, true, size), band, Theme.TEXT_ON_ALERT);
        }
    }

    /** Under the band of a picture from the past, or with none in the middle of the tile. */
    private void explain(List<String> lines, int size, boolean overPicture) {
        int band = Math.round(size * 1.9f);
        if (overPicture && !lines.isEmpty()) {
            Line line = fitted(String.join("  ·  ", lines), false, size);
            Rect strip = new Rect(
                    area.x() + (area.width() - line.widthPixels()) / 2 - size / 2,
                    area.y() + band,
                    line.widthPixels() + size,
                    Math.round(size * 1.6f));
            drawing.fill(strip, Theme.LABEL);
            drawing.writeCentred(line, strip, Theme.TEXT);
            return;
        }
        int large = textSize(Math.min(size * 2.2, Math.min(area.height(), area.width() * 0.6) / 10));
        int top = area.y() + (area.height() - 2 * large - (lines.size() - 1) * band) / 2;
        for (int i = 0; i < lines.size(); i++) {
            Rect row = new Rect(area.x(), top, area.width(), i == 0 ? 2 * large : band);
            drawing.writeCentred(
                    fitted(lines.get(i), false, i == 0 ? large : size), row, i == 0 ? Theme.TEXT : Theme.QUIET_TEXT);
            top = row.bottom();
        }
    }

    private void banner(Caption caption, boolean overPicture) {
        boolean alert = caption.tone() == Tone.ALERT;
        int size = textSize(Math.min(area.height(), area.width() * 0.6) / (alert ? 9 : 14));
        int detailSize = textSize(size * (alert ? 0.62 : 0.8));
        int headHeight = Math.round(size * 1.8f);
        int detailHeight = caption.detail().isEmpty() ? 0 : Math.round(detailSize * 1.8f);
        Rect head = new Rect(
                area.x(), area.y() + (area.height() - headHeight - detailHeight) / 2, area.width(), headHeight);
        Rect under = new Rect(area.x(), head.bottom(), area.width(), detailHeight);
        if (alert || overPicture) {
            drawing.fill(head, alert ? Theme.ALERT : Theme.STRIP);
            drawing.fill(under, Theme.STRIP);
        }
        if (alert) {
            drawing.outline(area, Math.max(2, area.height() / 90), Theme.ALERT);
            String words = "⚠ " + caption.headline().toUpperCase(Locale.ROOT);
            drawing.writeCentred(fitted(words, true, size), head, Theme.TEXT_ON_ALERT);
        } else {
            drawing.writeCentred(fitted(caption.headline(), false, size), head, Theme.QUIET_TEXT);
        }
        drawing.writeCentred(fitted(caption.detail(), false, detailSize), under, alert ? Theme.TEXT : Theme.QUIET_TEXT);
    }

    /** Smaller if it must be, and cut short only after that. */
    private Line fitted(String words, boolean bold, int size) {
        int room = Math.round(area.width() * 0.92f);
        int width = type.set(words, new TextStyle(bold, size)).widthPixels();
        int fittingSize = width <= room ? size : textSize(Math.floor((double) size * room / width));
        return type.setWithin(words, new TextStyle(bold, fittingSize), room);
    }

    private static int textSize(double wanted) {
        return (int) Math.max(SMALLEST_TEXT, Math.min(LARGEST_TEXT, Math.round(wanted)));
    }
}
