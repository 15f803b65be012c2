package dev.camwall.client.e2e.source;

import dev.camwall.config.model.Scheme;
import dev.camwall.embed.Camwall;
import java.io.IOException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One kind of source in the {@link SourceTable}. It is changed only while the table is written. */
final class Row {
    /** Puts a camera of this kind on the wall. */
    interface Connector {
        void connect(Camwall wall, String camera, Senders senders) throws IOException;
    }

    final String name;
    final Scheme scheme;
    final Connector connector;
    final Set<Fault> tested = EnumSet.noneOf(Fault.class);
    final Map<Fault, String> notApplicable = new EnumMap<>(Fault.class);

    /** The constant of {@code TransportMode} or {@code ContentKind} that it stands for, if any. */
    String variant = "";

    /** How far behind a healthy stream of this kind is by design. */
    int ownDelaySeconds;

    Row(String name, Scheme scheme, Connector connector) {
        this.name = name;
        this.scheme = scheme;
        this.connector = connector;
    }

    Row covers(String constant) {
        variant = constant;
        return this;
    }

    Row delayedBy(int seconds) {
        ownDelaySeconds = seconds;
        return this;
    }

    Row under(Fault... faults) {
        tested.addAll(List.of(faults));
        return this;
    }

    Row without(Fault fault, String reason) {
        notApplicable.put(fault, reason);
        return this;
    }
}
