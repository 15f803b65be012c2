package dev.camwall.protocol.mjpeg;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.FaultException;
import dev.camwall.protocol.unit.PictureSize;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;

/** Reads a body that begins with PNG's signature, up to the picture's end chunk. */
public final class PngParser implements BodyParser {
    private static final int SIGNATURE_BYTES = 8;
    private static final int HEADER_CHUNK = 0x49484452;
    private static final int END_CHUNK = 0x49454E44;

    /** Length, type and checksum. */
    private static final int CHUNK_FRAME_BYTES = 12;

    private final PictureAssembler pictures;
    private long nextChunk = SIGNATURE_BYTES;
    private boolean started;
    private boolean finished;
    private long startNanos;

    public PngParser(PictureAssembler pictures) {
        this.pictures = pictures;
    }

    @Override
    public void feed(ByteBuf bytes, long arrivalNanos) {
        if (finished || !bytes.isReadable()) {
            return;
        }
        UnitBuffer unit = pictures.unit();
        if (!started) {
            started = true;
            startNanos = arrivalNanos;
            unit.truncate(0);
        }
        unit.append(bytes, bytes.readerIndex(), bytes.writerIndex());
        while (!finished && nextChunk + CHUNK_FRAME_BYTES <= unit.size() && readChunk(unit, arrivalNanos)) {
            if (nextChunk > UnitBuffer.MAX_UNIT_BYTES) {
                throw FaultException.overLimit("a picture", UnitBuffer.MAX_UNIT_BYTES);
            }
        }
    }

    /** Returns false if it needs more of the chunk. */
    private boolean readChunk(UnitBuffer unit, long arrivalNanos) {
        ByteBuf png = unit.bytes();
        int at = unit.start() + (int) nextChunk;
        int type = png.getInt(at + 4);
        if (type == HEADER_CHUNK) {
            if (nextChunk + 16 > unit.size()) {
                return false;
            }
            new PictureSize(png.getUnsignedInt(at + 8), png.getUnsignedInt(at + 12)).requireWithinLimit();
        } else if (nextChunk == SIGNATURE_BYTES) {
            end();
        } else if (type == END_CHUNK) {
            finished = true;
            unit.truncate((int) nextChunk + CHUNK_FRAME_BYTES);
            pictures.deliver(Codec.PNG, startNanos, arrivalNanos, PictureAssembler.NO_STAMP, false);
        }
        if (!finished) {
            nextChunk += CHUNK_FRAME_BYTES + png.getUnsignedInt(at);
        }
        return true;
    }

    @Override
    public boolean isInPicture() {
        return !finished;
    }

    @Override
    public void end() {
        if (!finished) {
            finished = true;
            pictures.drop();
        }
    }
}
