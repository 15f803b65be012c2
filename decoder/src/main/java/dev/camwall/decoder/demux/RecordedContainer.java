package dev.camwall.decoder.demux;

import dev.camwall.decoder.container.Container;
import dev.camwall.decoder.demux.ClipDemuxer.Sample;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/**
 * The pictures of a recording that comes in RTP as a transport or program stream. Its pieces bear their time of capture as
 * their arrival, and so do its pictures: the first piece's, plus the container's time since. Unlike a live stream's, they
 * are neither paced nor timed out, and a jump in their times is left for the listener to see. Open it once.
 */
public final class RecordedContainer implements StreamSource {
    private final DemuxInput.Rtp input;

    public RecordedContainer(DemuxInput.Rtp input) {
        this.input = input;
    }

    @Override
    public Connection open(StreamListener listener) {
        ListenerGate gate = new ListenerGate(listener);
        Thread reader = new Thread(() -> read(gate), "camwall-demux");
        reader.setDaemon(true);
        reader.start();
        return () -> {
            gate.shut();
            input.pipe().close();
            return CompletableFuture.completedFuture(null);
        };
    }

    private void read(StreamListener listener) {
        StreamFault fault = new StreamFault(Cause.BAD_REPLY, "the recording's container cannot be read");
        try (ClipDemuxer clip = new ClipDemuxer(new Container(input.pipe(), input.format()))) {
            Duration first = null;
            for (Sample sample; (sample = clip.next()) != null; ) {
                first = first == null ? sample.presented() : first;
                long taken = input.pipe().firstArrivalNanos()
                        + sample.presented().minus(first).toNanos();
                AccessUnit unit = sample.unit();
                listener.onAccessUnit(new AccessUnit(
                        unit.track(), unit.role(), 0, taken, unit.afterLoss(), unit.data(), unit::close));
            }
        } catch (FaultException failure) {
            fault = failure.fault();
        } catch (RuntimeException failure) {
            // After a close, which is what cancels the pipe, nobody hears of it.
            fault = new StreamFault(Cause.BAD_REPLY, fault.detail() + ": " + failure.getMessage());
        } finally {
            listener.onFault(fault);
        }
    }
}
