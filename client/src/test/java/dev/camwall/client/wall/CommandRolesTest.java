package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Event;
import dev.camwall.config.model.Role;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Every command, from every role, through the real dispatcher. */
class CommandRolesTest {
    private static final Set<Class<?>> FOR_VIEWERS = Set.of(Command.Act.class);
    /** They name nothing that the wall has, so most commands are refused after the check of the role. */
    private static final Map<Class<?>, Object> SAMPLES = Map.ofEntries(
            Map.entry(int.class, 9),
            Map.entry(long.class, 9L),
            Map.entry(float.class, 1f),
            Map.entry(double.class, 1.0),
            Map.entry(boolean.class, false),
            Map.entry(String.class, "Nowhere"),
            Map.entry(Instant.class, Instant.EPOCH),
            Map.entry(Duration.class, Duration.ofSeconds(1)),
            Map.entry(List.class, List.of()),
            Map.entry(Map.class, Map.of()),
            Map.entry(Event.Kind.class, Event.Kind.SIGN_IN));

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    @Test
    void dispatch_everyCommandAndRole_forbidsExactlyWhatAViewerMayNot() throws ReflectiveOperationException {
        rig.open(LoopRig.YARD_AND_DOCK);
        for (Class<?> type : Command.class.getPermittedSubclasses()) {
            for (Role role : Role.values()) {
                var outcome = rig.wall.send((Command) sample(type), Sender.HTTP.as("Anna", role));
                rig.step();

                boolean forbidden = outcome.handle((done, failure) -> failure != null
                                && Refusal.behind(failure).orElseThrow().kind() == Refusal.Kind.FORBIDDEN)
                        .getNow(false);
                assertThat(forbidden)
                        .as("%s from %s", type.getSimpleName(), role)
                        .isEqualTo(role == Role.VIEWER && !FOR_VIEWERS.contains(type));
            }
        }
    }

    private static Object sample(Class<?> type) throws ReflectiveOperationException {
        if (SAMPLES.containsKey(type) || !(type.isRecord() || type.isEnum())) {
            return SAMPLES.get(type);
        }
        if (type.isEnum()) {
            return type.getEnumConstants()[0];
        }
        Class<?>[] parts = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        // Some fields exclude each other, so it leaves out one set of them after another.
        for (int leftOut = 0; leftOut < 1 << parts.length; leftOut++) {
            Object[] values = new Object[parts.length];
            for (int i = 0; i < parts.length; i++) {
                values[i] = (leftOut >> i & 1) == 1 && !parts[i].isPrimitive() ? null : sample(parts[i]);
            }
            try {
                return type.getDeclaredConstructor(parts).newInstance(values);
            } catch (InvocationTargetException refused) {
                // The next set may do.
            }
        }
        assertThat(Command.class.isAssignableFrom(type))
                .as("%s needs a sample", type)
                .isFalse();
        return null;
    }
}
