package dev.camwall.protocol.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.SilenceWatch;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.http.client.GetCall;
import dev.camwall.protocol.http.client.GetRequest;
import dev.camwall.protocol.http.client.HttpLogin;
import dev.camwall.protocol.mjpeg.BodyParser;
import dev.camwall.protocol.mjpeg.MjpegParser;
import dev.camwall.protocol.mjpeg.PictureAssembler;
import dev.camwall.protocol.mjpeg.PngParser;
import dev.camwall.protocol.mjpeg.RecordingCheck;
import dev.camwall.protocol.unit.UnitBuffer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpUtil;
import org.jspecify.annotations.Nullable;

/** Finds out what one reply to the configured URL holds, and reads its pictures. Runs on the loop. */
final class PictureReply implements GetCall.Receiver {
    /** Hears how the reply ended. Just one of these is called, unless it throws. */
    interface Outcome {
        /** It was a still picture, which may have been cut short. */
        void onStill(boolean whole);

        void onOtherMedia();

        void onFailure(FaultException failure);
    }

    /** A camera may date its stream and state the length of one picture, but that is less than this. */
    private static final long SHORTEST_SURE_RECORDING_BYTES = 1 << 20;

    /** A still with a false length is over once nothing has followed it for this many ticks. */
    private static final int QUIET_TICKS = 2;

    private final GetRequest request;
    private final PictureAssembler pictures;

    private final Outcome outcome;
    private final long earlierPictures;
    private final SilenceWatch silence;
    private String contentType = "";
    private long statedLength;
    private boolean mayBeFalseLength;
    private int quietTicks;
    private boolean isFile;
    private boolean keptAlive;
    private boolean announcedStream;
    private @Nullable RecordingCheck recordingCheck;
    private String start = "";
    private long startNanos;
    private ContentKind content = ContentKind.UNDECIDED;
    private @Nullable BodyParser reader;

    PictureReply(GetRequest request, PictureAssembler pictures, SilenceWatch.Patience patience, Outcome outcome) {
        this.request = request;
        this.pictures = pictures;

        this.outcome = outcome;
        this.earlierPictures = pictures.count();
        this.silence = new SilenceWatch(patience, earlierPictures == 0, 0);
    }

    @Override
    public void onHead(HttpResponse head, long nanos) {
        contentType = ReplyHeaders.typeOf(head);
        statedLength = HttpUtil.getContentLength(head, 0L);
        mayBeFalseLength = HttpUtil.isContentLengthSet(head) && statedLength <= UnitBuffer.MAX_UNIT_BYTES;
        isFile = ReplyHeaders.isFile(head);
        keptAlive = HttpUtil.isKeepAlive(head);
        announcedStream = ReplyHeaders.announcesStream(head);
        silence.onPacket(nanos);
    }

    @Override
    public void onBody(ByteBuf bytes, long nanos) {
        quietTicks = 0;
        if (content == ContentKind.UNDECIDED) {
            String earlier = start;
            startNanos = earlier.isEmpty() ? nanos : startNanos;
            int count = Math.min(bytes.readableBytes(), ContentKind.DECIDING_BYTES - earlier.length());
            start += bytes.toString(bytes.readerIndex(), count, ISO_8859_1);
            decide(false);
            read(Unpooled.wrappedBuffer(earlier.getBytes(ISO_8859_1)), startNanos);
        }
        read(bytes, nanos);
    }

    private void decide(boolean ended) {
        content = ContentKind.of(start, contentType, ended);
        if (content == ContentKind.PAGE) {
            boolean mayBeRefusal = request.login().map(HttpLogin::onPage).orElse(false);
            throw new FaultException(
                    Cause.BAD_REPLY,
                    "this is a web page and not a stream; "
                            + (mayBeRefusal
                                    ? "the camera may have refused the password in the URL"
                                    : "give the URL of the video itself"));
        } else if (content != ContentKind.UNDECIDED && content != ContentKind.EMPTY) {
            request.login().ifPresent(HttpLogin::onServed);
        }
        // Some streams state a huge length in place of none.
        boolean hasPictureLength = statedLength > 0 && statedLength <= UnitBuffer.MAX_UNIT_BYTES;
        boolean isStream = content == ContentKind.MULTIPART || (content == ContentKind.JPEG && announcedStream);
        if (isStream && isFile && statedLength >= SHORTEST_SURE_RECORDING_BYTES) {
            throw FaultException.recording();
        } else if (isStream && statedLength > 0 && earlierPictures == 0) {
            recordingCheck = new RecordingCheck();
            pictures.checkWith(recordingCheck);
        }
        switch (content) {
            case MULTIPART -> reader = new MjpegParser(pictures, false);
            case JPEG -> reader = new MjpegParser(pictures, hasPictureLength && !isStream);
            case PNG -> reader = new PngParser(pictures);
            case OTHER_MEDIA -> outcome.onOtherMedia();
            default -> {}
        }
    }

    /** Only pictures keep a stream alive: some cameras go on sending boundaries or sound without any. */
    private void read(ByteBuf bytes, long nanos) {
        if (reader == null) {
            return;
        }
        long before = pictures.count();
        reader.feed(bytes, nanos);
        boolean gavePicture = pictures.count() > before;
        if (gavePicture) {
            silence.onPicture(nanos);
        }
        if (gavePicture || reader.isInPicture()) {
            silence.onPacket(nanos);
        }
    }

    @Override
    public void onTick(long nanos) {
        quietTicks++;
        silence.check(nanos);
    }

    @Override
    public boolean hasEnded() {
        boolean isEmpty = start.isEmpty() && statedLength == 0 && keptAlive;
        boolean isStill = reader != null
                && content != ContentKind.MULTIPART
                && pictures.count() == earlierPictures + 1
                && !reader.isInPicture();
        return mayBeFalseLength && !announcedStream && quietTicks >= QUIET_TICKS && (isEmpty || isStill);
    }

    @Override
    public boolean endsAtLength(boolean moreHasCome) {
        if (recordingCheck != null) {
            recordingCheck.onLengthReached(moreHasCome);
            return false;
        }
        boolean isStream = content == ContentKind.MULTIPART || announcedStream;
        // A server that means to hang up shows the true end by that.
        if (!isStream && (pictures.count() > earlierPictures || (keptAlive && !moreHasCome && statedLength > 0))) {
            return true;
        }
        statedLength = 0;
        if (reader instanceof MjpegParser jpegs) {
            jpegs.readAll();
        }
        return false;
    }

    @Override
    public boolean needsWholeLength() {
        return false;
    }

    @Override
    public void onEnd() {
        if (content == ContentKind.UNDECIDED) {
            decide(true);
        }
        if (reader != null) {
            reader.end();
        }
        long count = pictures.count() - earlierPictures;
        if (content == ContentKind.MULTIPART || count > 1) {
            throw new FaultException(Cause.DISCONNECTED, "the camera ended the stream");
        } else if (content != ContentKind.OTHER_MEDIA) {
            outcome.onStill(count == 1);
        }
    }

    @Override
    public void onFailure(FaultException failure) {
        outcome.onFailure(failure);
    }
}
