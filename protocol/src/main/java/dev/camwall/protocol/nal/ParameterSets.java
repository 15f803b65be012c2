package dev.camwall.protocol.nal;

import dev.camwall.media.stream.FaultException;
import dev.camwall.protocol.unit.PictureSize;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The latest parameter set of each kind and id, and which of them the unit in hand already carries. */
final class ParameterSets {
    private static final int MAX_TOTAL_BYTES = 256 << 10;

    private record Key(NalKind kind, int id) {}

    private final NalSyntax syntax;
    private final Map<Key, byte[]> sets =
            new TreeMap<>(Comparator.comparing(Key::kind).thenComparingInt(Key::id));
    private final Set<NalKind> kinds = EnumSet.noneOf(NalKind.class);
    private final Set<Key> inUnit = new HashSet<>();
    private int annexBBytes;
    private int highestTemporalLayer = Integer.MAX_VALUE;

    ParameterSets(NalSyntax syntax) {
        this.syntax = syntax;
    }

    /** Takes what is usable from bytes in the SDP. The stream's own sets replace them. */
    void hint(byte[] hint) {
        ByteBuf bytes = Unpooled.wrappedBuffer(hint);
        int start = 0;
        while (start < hint.length) {
            int next = StartCodes.find(bytes, start, hint.length);
            int end = StartCodes.trimZeros(bytes, start, next);
            if (end - start > syntax.headerBytes() && hint[start] > 0) {
                NalKind kind = syntax.kind(bytes, start, end);
                if (kind.isParameterSet()) {
                    put(kind, bytes, start, end, false);
                }
            }
            start = next + StartCodes.SHORT_BYTES;
        }
    }

    /** Copies a set, and notes whether it leads the unit in hand. */
    void put(NalKind kind, ByteBuf bytes, int start, int end, boolean leadsUnit) {
        int id = syntax.parameterSetId(kind, bytes, start, end);
        if (id < 0) {
            return;
        }
        Key key = new Key(kind, id);
        byte[] old = sets.get(key);
        annexBBytes += end - start + (old == null ? StartCodes.LONG_BYTES : -old.length);
        if (annexBBytes > MAX_TOTAL_BYTES) {
            throw FaultException.overLimit("parameter sets", MAX_TOTAL_BYTES);
        }
        sets.put(key, ByteBufUtil.getBytes(bytes, start, end - start));
        kinds.add(kind);
        if (leadsUnit) {
            inUnit.add(key);
        }
        if (kind == NalKind.SPS) {
            highestTemporalLayer = highestLayerOfAnySps();
        }
    }

    private int highestLayerOfAnySps() {
        int highest = 0;
        for (Map.Entry<Key, byte[]> entry : sets.entrySet()) {
            if (entry.getKey().kind() == NalKind.SPS) {
                byte[] sps = entry.getValue();
                highest = Math.max(highest, syntax.highestTemporalLayer(Unpooled.wrappedBuffer(sps), 0, sps.length));
            }
        }
        return highest;
    }

    /** Empty when absent. */
    ByteBuf get(NalKind kind, int id) {
        byte[] set = sets.get(new Key(kind, id));
        return set == null ? Unpooled.EMPTY_BUFFER : Unpooled.wrappedBuffer(set);
    }

    /** Throws if an SPS states too large a picture. One that cannot be read is left to the decoder. */
    void requireSizeWithinLimit(ByteBuf sps, int start, int end) {
        PictureSize size = syntax.size(sps, start, end);
        if (size != null) {
            size.requireWithinLimit();
        }
    }

    /** Above any layer until an SPS is known. */
    int highestTemporalLayer() {
        return highestTemporalLayer;
    }

    boolean areEnoughToDecode() {
        return kinds.contains(NalKind.SPS)
                && kinds.contains(NalKind.PPS)
                && (kinds.contains(NalKind.VPS) || !syntax.needsVps());
    }

    boolean leadsUnit(NalKind kind) {
        return !inUnit.isEmpty() && inUnit.stream().anyMatch(key -> key.kind() == kind);
    }

    boolean allLeadUnit() {
        return inUnit.size() == sets.size();
    }

    void endUnit() {
        inUnit.clear();
    }

    /** All of them, each after those that it refers to. A hint may be out of date, so its size is checked only here. */
    byte[] annexB() {
        sets.forEach((key, set) -> {
            if (key.kind() == NalKind.SPS) {
                requireSizeWithinLimit(Unpooled.wrappedBuffer(set), 0, set.length);
            }
        });
        ByteBuffer out = ByteBuffer.allocate(annexBBytes);
        sets.values().forEach(set -> out.putInt(1).put(set));
        return out.array();
    }
}
