package dev.camwall.protocol.mjpeg;

import dev.camwall.media.stream.Codec;
import io.netty.buffer.ByteBuf;
import org.jspecify.annotations.Nullable;

/**
 * Finds the JPEGs in a body, multipart or bare. A picture ends at its own end marker, so nothing waits for the next
 * boundary, and a part's Content-Length, which may be absent or wrong, is not needed. Pictures go on unchanged, even
 * those with no Huffman tables: the decoder has the standard ones.
 */
public final class MjpegParser implements BodyParser {
    private static final byte[] START = {(byte) JpegWalker.PREFIX, (byte) JpegWalker.START_OF_IMAGE};

    private final PictureAssembler pictures;
    private boolean firstOnly;
    private final PartLines lines = new PartLines();
    private final LinkPauses pauses = new LinkPauses();
    private @Nullable JpegWalker walker;
    private boolean afterPrefix;
    private boolean skippingPart;
    private boolean finished;
    private long prefixNanos;
    private long startNanos;
    private long stampMicros;

    /** With {@code firstOnly}, the previews that some files hold after their picture are passed over. */
    public MjpegParser(PictureAssembler pictures, boolean firstOnly) {
        this.pictures = pictures;
        this.firstOnly = firstOnly;
    }

    /** The body has turned out not to be one file. */
    public void readAll() {
        firstOnly = false;
    }

    @Override
    public void feed(ByteBuf bytes, long arrivalNanos) {
        pauses.onRead(arrivalNanos, walker == null ? 0 : pictures.unit().size());
        int end = bytes.writerIndex();
        int uncopied = bytes.readerIndex();
        for (int at = uncopied; at < end && !finished; at++) {
            if (walker != null && walker.isInScan()) {
                at = bytes.indexOf(at, end, (byte) JpegWalker.PREFIX);
                if (at < 0) {
                    break;
                }
            }
            int next = bytes.getUnsignedByte(at);
            if (next == JpegWalker.PREFIX) {
                prefixNanos = arrivalNanos;
            }
            switch (judge(next)) {
                case MORE -> {}
                case WHOLE -> {
                    pictures.unit().append(bytes, uncopied, at + 1);
                    deliver(arrivalNanos);
                }
                case BROKEN -> abandon();
                case NEXT_BEGINS -> {
                    abandon();
                    begin();
                    uncopied = at + 1;
                }
            }
        }
        if (walker != null) {
            pictures.unit().append(bytes, uncopied, end);
        }
    }

    private JpegWalker.Verdict judge(int next) {
        boolean isStart = afterPrefix && next == JpegWalker.START_OF_IMAGE;
        afterPrefix = next == JpegWalker.PREFIX;
        if (lines.accept(next, walker != null)) {
            // A picture cut inside a segment would otherwise swallow the start of the next.
            skippingPart = false;
            return JpegWalker.Verdict.BROKEN;
        }
        if (walker == null) {
            return isStart && !skippingPart ? JpegWalker.Verdict.NEXT_BEGINS : JpegWalker.Verdict.MORE;
        }
        JpegWalker.Verdict verdict = walker.accept(next);
        // What is left of a damaged picture may hold its thumbnail.
        skippingPart = verdict == JpegWalker.Verdict.BROKEN && lines.hasBoundary();
        return verdict;
    }

    private void begin() {
        walker = new JpegWalker();
        startNanos = prefixNanos;
        stampMicros = lines.takeStampMicros();
        pictures.unit().truncate(0);
        pictures.unit().append(START);
    }

    private void deliver(long endNanos) {
        walker = null;
        finished = firstOnly;
        boolean queued = pauses.onPicture(pictures.unit().size());
        pictures.deliver(Codec.MJPEG, startNanos, endNanos, stampMicros, queued);
    }

    private void abandon() {
        boolean wasPicture = walker != null && walker.hasSegment();
        walker = null;
        if (wasPicture) {
            finished = firstOnly;
            pictures.drop();
        }
    }

    @Override
    public boolean isInPicture() {
        return walker != null;
    }

    @Override
    public void end() {
        abandon();
    }
}
