package dev.camwall.simulator.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Which of a stream's frames were recorded. Any thread may call. */
public final class Footage {
    /** The end of a section that is still being recorded. */
    public static final long OPEN = Long.MAX_VALUE;

    /** Frames with no gap among them, from a key frame to just before the end. */
    public record Section(long first, long end) {}

    private final CameraStream stream;
    private final NavigableMap<Long, Section> sections = new TreeMap<>();

    public Footage(CameraStream stream, long oldestFrame) {
        this.stream = stream;
        add(stream.latestKeyFrame(oldestFrame), OPEN);
    }

    /** What follows is lost too, up to a key frame. An end of {@link #OPEN} stops the recording. */
    public synchronized void erase(long first, long end) {
        for (Section section : between(first, end)) {
            sections.remove(section.first());
            add(section.first(), Math.min(first, section.end()));
            if (end < section.end()) {
                add(stream.nextKeyFrame(end - 1), section.end());
            }
        }
    }

    /** Records again from the next key frame, if it had stopped. */
    public synchronized void resume(long presentFrame) {
        if (sections.isEmpty() || sections.lastEntry().getValue().end() != OPEN) {
            add(stream.nextKeyFrame(presentFrame), OPEN);
        }
    }

    /** Those that hold any frame from the first to just before the end, oldest first. */
    public synchronized List<Section> between(long first, long end) {
        List<Section> found = new ArrayList<>();
        for (Section section : sections.headMap(end).values()) {
            if (section.end() > first) {
                found.add(section);
            }
        }
        return found;
    }

    /** The section that holds the frame, or else the next. */
    synchronized Optional<Section> atOrAfter(long frame) {
        return atOrBefore(frame)
                .filter(section -> frame < section.end())
                .or(() -> Optional.ofNullable(sections.higherEntry(frame)).map(Map.Entry::getValue));
    }

    /** The section that holds the frame, or else the one before. */
    synchronized Optional<Section> atOrBefore(long frame) {
        return Optional.ofNullable(sections.floorEntry(frame)).map(Map.Entry::getValue);
    }

    private void add(long first, long end) {
        if (first < end) {
            sections.put(first, new Section(first, end));
        }
    }
}
