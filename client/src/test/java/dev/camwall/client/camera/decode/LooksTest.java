package dev.camwall.client.camera.decode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.media.picture.GpuShrinker;
import dev.camwall.media.picture.Pixels;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.Codec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVHWFramesContext;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Frames that only claim to be in CUDA's memory, with the test as their GPU and their watcher. */
class LooksTest implements GpuShrinker, Watcher {
    private static final long MILLI = 1_000_000;

    private final List<Long> looked = new ArrayList<>();
    private Looks looks;
    private boolean gpuIsDone = true;
    private boolean gpuWorks = true;
    private int openJobs;
    private int wakeUps;

    @BeforeEach
    void open() {
        Ffmpeg.load();
        looks = new Looks(new Thumbnails(), this, this, () -> null, () -> wakeUps++);
    }

    @AfterEach
    void close() {
        looks.close();
        assertThat(openJobs).isZero();
    }

    private void decodeAt(long millis) {
        AVFrame surface = avutil.av_frame_alloc().format(avutil.AV_PIX_FMT_CUDA);
        surface.width(640).height(360).hw_frames_ctx(avutil.av_buffer_allocz(Pointer.sizeof(AVHWFramesContext.class)));
        BytePointer anywhere = surface.hw_frames_ctx().data();
        new AVHWFramesContext(anywhere).sw_format(avutil.AV_PIX_FMT_NV12);
        surface.data(0, anywhere).data(1, anywhere);
        try (DecodedFrame frame = new DecodedFrame(surface, Codec.H264, new Stamp(millis, millis * MILLI, 0))) {
            looks.take(frame, new StreamInfo(Codec.H264, frame.picture(), Backend.CUDA), false, true, millis * MILLI);
        }
    }

    @Test
    void thumbnail_ofAQuickStream_isCollectedAfterALaterPictureWithNoWakeUp() {
        decodeAt(40);
        assertThat(looked).isEmpty();
        gpuIsDone = false;
        decodeAt(80);
        assertThat(looked).isEmpty();
        assertThat(openJobs).isOne();

        gpuIsDone = true;
        decodeAt(120);
        assertThat(looked).containsExactly(40L);
        assertThat(wakeUps).isZero();
    }

    @Test
    void thumbnail_ofASlowStream_isCollectedBeforeTheNextPicture() {
        gpuIsDone = false;
        decodeAt(1000);
        looks.collectOrRetry();
        gpuIsDone = true;
        looks.collectOrRetry();

        assertThat(looked).containsExactly(1000L);
        assertThat(wakeUps).isEqualTo(2);
    }

    @Test
    void thumbnail_thatTheGpuFails_isNotWaitedFor() {
        gpuIsDone = false;
        decodeAt(1000);
        gpuWorks = false;
        looks.collectOrRetry();

        assertThat(openJobs).isZero();
        assertThat(wakeUps).isOne();
    }

    @Test
    void thumbnail_fromBeforeTheFeedWasHidden_isNotLookedAt() {
        decodeAt(40);
        looks.resume();
        decodeAt(80);

        assertThat(looked).isEmpty();
    }

    @Override
    public boolean works() {
        return gpuWorks;
    }

    @Override
    public Optional<Job> start(Pixels pixels) {
        openJobs++;
        return Optional.of(new Job() {
            @Override
            public boolean poll(byte[] means) {
                return gpuIsDone;
            }

            @Override
            public void close() {
                openJobs--;
            }
        });
    }

    @Override
    public boolean wantsLook(long nowNanos) {
        return true;
    }

    @Override
    public void look(byte[] luma, StreamInfo video, long nowNanos, Stamp stamp) {
        looked.add(nowNanos / MILLI);
    }

    @Override
    public void onExactKey(byte[] luma) {}
}
