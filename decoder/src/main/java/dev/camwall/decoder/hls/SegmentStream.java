package dev.camwall.decoder.hls;

import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.decoder.hls.PlaylistHistory.Entry;
import dev.camwall.decoder.hls.Segment.Resource;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Segments that follow one another with no break, end to end, as one container. The reader thread calls. */
public final class SegmentStream implements ByteSource {
    /** More than a demuxer reads ahead of the picture that it gives. */
    private static final int SEGMENTS_REMEMBERED = 64;

    private final LivePlaylist playlist;
    private final NavigableMap<Long, SegmentTimes> timesByPosition = new TreeMap<>();
    private Entry entry;
    private ByteSource bytes;
    private boolean inHeader;
    private boolean ended;
    private long position;

    SegmentStream(LivePlaylist playlist, Entry first) {
        this.playlist = playlist;
        entry = first;
        Resource header = first.segment().header();
        inHeader = header != null;
        bytes = playlist.fetch(header != null ? header : first.segment().media());
        begin(first);
    }

    /** Of the segment that holds a byte which has been read. It is the same object for all bytes of one segment. */
    public SegmentTimes timesAt(long bytePosition) {
        Map.Entry<Long, SegmentTimes> holder = timesByPosition.floorEntry(bytePosition);
        return Objects.requireNonNullElseGet(holder, timesByPosition::firstEntry)
                .getValue();
    }

    @Override
    public int read(ByteBuffer into) {
        while (!ended) {
            int count = bytes.read(into);
            if (count >= 0) {
                position += count;
                return count;
            }
            bytes.close();
            advance();
        }
        return -1;
    }

    private void advance() {
        if (!inHeader) {
            Entry next = playlist.awaitNext();
            ended = !continues(next);
            if (ended) {
                return;
            }
            begin(next);
        }
        inHeader = false;
        bytes = playlist.fetch(entry.segment().media());
    }

    private void begin(Entry next) {
        entry = next;
        playlist.take(next);
        timesByPosition.put(position, next.times());
        if (timesByPosition.size() > SEGMENTS_REMEMBERED) {
            timesByPosition.pollFirstEntry();
        }
    }

    private boolean continues(Entry next) {
        return next.run() == entry.run()
                && next.segment().sequence() == entry.segment().sequence() + 1
                && !next.segment().discontinuity()
                && nameOf(next.segment().header()).equals(nameOf(entry.segment().header()));
    }

    /** A query may hold a token that changes with each load. */
    private static String nameOf(@Nullable Resource header) {
        return header == null ? "" : header.reference().split("\\?", 2)[0] + "@" + header.firstByte();
    }

    @Override
    public void close() {
        bytes.close();
    }
}
