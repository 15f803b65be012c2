package dev.camwall.client.wall.sound;

import dev.camwall.decoder.ffmpeg.FfmpegException;
import dev.camwall.media.base.Progress;
import dev.camwall.media.base.WatchedExecutor;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays one source at a time, and the chime. The wall's thread calls; a thread that lives only while it has work does the playing. */
public final class Sound implements AutoCloseable {
    /** Past this, units are dropped rather than played late. */
    private static final int MAX_WAITING = 64;

    private static final long CHECK_SECONDS = 2;

    private final Playback playback;
    private final ThreadPoolExecutor pool = new ThreadPoolExecutor(
            1, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), new DefaultThreadFactory("camwall-sound", true));
    private final WatchedExecutor thread = new WatchedExecutor(pool);
    private @Nullable Hearing hearing;
    private volatile boolean closed;
    /** Sound thread. */
    private boolean checkIsDue;

    public Sound(boolean headless) {
        playback = new Playback(headless);
        pool.allowCoreThreadTimeOut(true);
    }

    /** Why the chime cannot be heard, or nothing. */
    public String problem() {
        return playback.isUnheard() ? "The alarm chime cannot be heard: there is no sound device" : "";
    }

    public Progress progress() {
        return thread;
    }

    /** {@code onTrouble} hears, once and on any thread, why there is nothing to hear. */
    public void listenTo(StreamSource source, Consumer<String> onTrouble) {
        hush();
        hearing = new Hearing(source, onTrouble);
        thread.execute(hearing::start);
    }

    public void hush() {
        if (hearing != null) {
            hearing.over = true;
            thread.execute(hearing::stop);
            hearing = null;
        }
    }

    public void chime() {
        thread.execute(() -> {
            playback.chime();
            checkLater();
        });
    }

    /** Sound thread. OpenAL does not say by itself that a device has gone, or come back. */
    private void checkLater() {
        if (checkIsDue || closed || !playback.needsChecks()) {
            return;
        }
        checkIsDue = true;
        CompletableFuture.delayedExecutor(CHECK_SECONDS, TimeUnit.SECONDS, thread)
                .execute(() -> {
                    checkIsDue = false;
                    if (!closed) {
                        playback.check();
                        checkLater();
                    }
                });
    }

    public void endChimes() {
        thread.execute(playback::endChimes);
    }

    /** Opens the default device and closes it again, so no wall of this process may be using it. */
    public static boolean hasDevice() {
        Optional<Speaker> speaker = AlsaMessages.without(Speaker::open);
        speaker.ifPresent(Speaker::close);
        return speaker.isPresent();
    }

    @Override
    public void close() {
        closed = true;
        hush();
        endChimes();
        // It is not shut down, as a unit that is still on its way needs the thread to close it.
        pool.setKeepAliveTime(1, TimeUnit.MILLISECONDS);
    }

    private final class Hearing implements StreamListener {
        private final StreamSource source;
        private final Consumer<String> onTrouble;
        private final AtomicBoolean told = new AtomicBoolean();
        private StreamSource.@Nullable Connection connection;
        private volatile boolean over;

        Hearing(StreamSource source, Consumer<String> onTrouble) {
            this.source = source;
            this.onTrouble = onTrouble;
        }

        void start() {
            if (over) {
                return;
            }
            if (playback.start()) {
                connection = source.open(this);
                checkLater();
            } else {
                giveUp("this computer has no sound device");
            }
        }

        void stop() {
            if (connection != null) {
                var unused = connection.close();
                connection = null;
                playback.stop();
            }
        }

        private void giveUp(String why) {
            if (!over && !told.getAndSet(true)) {
                onTrouble.accept(why);
            }
            over = true;
            thread.execute(this::stop);
        }

        @Override
        public void onAccessUnit(AccessUnit unit) {
            if (pool.getQueue().size() >= MAX_WAITING) {
                unit.close();
                return;
            }
            thread.execute(() -> {
                try (unit) {
                    if (!over) {
                        playback.play(unit);
                    }
                } catch (FfmpegException refused) {
                    giveUp("the camera's sound cannot be decoded");
                }
            });
        }

        @Override
        public void onFault(StreamFault fault) {
            giveUp(
                    fault.cause() == StreamFault.Cause.UNSUPPORTED_CODEC
                            ? fault.detail()
                            : fault.cause().words());
        }
    }
}
