package dev.camwall.decoder.demux;

import dev.camwall.decoder.fetch.PacketPipe;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.ForwardingListener;
import dev.camwall.media.stream.ListenerGate;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.Track;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An RTSP source whose pictures may be inside a container. Only a connection that brings one gets a demuxer. */
public final class DemuxingSource implements StreamSource {
    private final StreamSource rtsp;
    private final Function<DemuxInput.Rtp, StreamSource> demuxers;

    /** Neither {@code demuxers} nor its source's open may block. */
    public DemuxingSource(StreamSource rtsp, Function<DemuxInput.Rtp, StreamSource> demuxers) {
        this.rtsp = rtsp;
        this.demuxers = demuxers;
    }

    @Override
    public Connection open(StreamListener listener) {
        Session session = new Session(new ListenerGate(listener));
        session.packets.complete(rtsp.open(session));
        return session;
    }

    /** The network loop calls it as a listener. A fault of either side ends both. */
    private final class Session extends ForwardingListener implements Connection {
        private final ListenerGate gate;
        private final CompletableFuture<Connection> packets = new CompletableFuture<>();
        private @Nullable PacketPipe pipe;
        private @Nullable Connection pictures;
        private boolean closed;

        Session(ListenerGate gate) {
            super(gate);
            this.gate = gate;
        }

        @Override
        public void onPlaying(Track track) {
            // A fall-back to another transport starts to play again, before any packet has come.
            if (!track.codec().isContainer()) {
                super.onPlaying(track);
            } else if (pipe == null) {
                pipe = new PacketPipe();
                startDemuxer(new DemuxInput.Rtp(track.codec(), pipe));
            }
        }

        private synchronized void startDemuxer(DemuxInput.Rtp input) {
            if (closed) {
                input.pipe().close();
                return;
            }
            pictures = demuxers.apply(input).open(new ForwardingListener(gate) {
                @Override
                public void onFault(StreamFault fault) {
                    end(fault);
                }
            });
        }

        @Override
        public void onAccessUnit(AccessUnit unit) {
            if (pipe == null) {
                super.onAccessUnit(unit);
            } else {
                pipe.add(unit);
            }
        }

        @Override
        public void onFault(StreamFault fault) {
            if (pipe == null) {
                super.onFault(fault);
            } else {
                end(fault);
            }
        }

        private void end(StreamFault fault) {
            try {
                gate.onFault(fault);
            } finally {
                var unused = close();
            }
        }

        @Override
        public synchronized CompletableFuture<Void> close() {
            closed = true;
            gate.shut();
            CompletableFuture<Void> left = packets.thenCompose(Connection::close);
            return pictures == null ? left : CompletableFuture.allOf(left, pictures.close());
        }
    }
}
