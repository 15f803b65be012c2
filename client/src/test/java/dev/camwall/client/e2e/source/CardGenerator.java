package dev.camwall.client.e2e.source;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ObjIntConsumer;

/** Paints a {@link TimeCard} for each frame's time, on a thread of its own. It skips a frame that it is too late for. */
final class CardGenerator implements AutoCloseable {
    enum Mode {
        RUNNING,
        STALLED,
        /** The last picture again, with new timestamps. */
        REPEATING
    }

    private final List<ObjIntConsumer<byte[]>> outputs = new CopyOnWriteArrayList<>();
    private final Thread thread = new Thread(this::run, "card-generator");
    private volatile Mode mode = Mode.RUNNING;

    CardGenerator() {
        thread.start();
    }

    /** The output is given each picture and its frame's number. */
    void addOutput(ObjIntConsumer<byte[]> output) {
        outputs.add(output);
    }

    void setMode(Mode next) {
        mode = next;
    }

    private void run() {
        byte[] picture = TimeCard.paint(0);
        int lastFrame = 0;
        while (!thread.isInterrupted()) {
            int frame = (int) (TimeCard.nowSeconds() * TimeCard.FPS);
            Mode now = mode;
            if (frame > lastFrame && now != Mode.STALLED) {
                picture = now == Mode.REPEATING ? picture : TimeCard.paint(frame);
                for (ObjIntConsumer<byte[]> output : outputs) {
                    output.accept(picture, frame);
                }
            }
            lastFrame = frame;
            LockSupport.parkNanos((long) (((frame + 1.0) / TimeCard.FPS - TimeCard.nowSeconds()) * 1e9));
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
