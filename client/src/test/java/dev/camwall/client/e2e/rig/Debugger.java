package dev.camwall.client.e2e.rig;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.ClassType;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.BreakpointRequest;
import com.sun.jdi.request.EventRequest;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.awaitility.core.ThrowingRunnable;

/** Halts a running wall's threads and makes its methods throw, through Java's debug interface. The wall has no hook for it. */
public final class Debugger {
    /** For the wall's process. */
    public static final Map<String, String> ENVIRONMENT =
            Map.of("JAVA_OPTS", "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:0");

    private final VirtualMachine machine;

    public Debugger(Rig rig, Camwall wall) throws Exception {
        AttachingConnector socket = Bootstrap.virtualMachineManager().attachingConnectors().stream()
                .filter(connector -> connector.name().equals("com.sun.jdi.SocketAttach"))
                .findFirst()
                .orElseThrow();
        Map<String, Connector.Argument> address = socket.defaultArguments();
        address.get("hostname").setValue("127.0.0.1");
        address.get("port").setValue(wall.process().awaitOutput("dt_socket at address: (\\d+)"));
        machine = socket.attach(address);
        AutoCloseable resumeAll = machine::dispose;
        rig.own(resumeAll);
    }

    /** The wall's own, without their numbers. */
    public Set<String> threadNames() {
        return machine.allThreads().stream()
                .map(Debugger::nameOf)
                .filter(name -> name.startsWith("camwall-") || name.equals("main"))
                .collect(Collectors.toSet());
    }

    private static String nameOf(ThreadReference thread) {
        return thread.name().replaceAll("-\\d+", "");
    }

    /** In the order of their starts. */
    public List<ThreadReference> threads(String name) {
        return machine.allThreads().stream()
                .filter(thread -> nameOf(thread).equals(name))
                .toList();
    }

    /** Each where it waits for work, so that it holds no lock which would halt others too. Running the result resumes them. */
    public Runnable halt(List<ThreadReference> threads) {
        assertThat(threads).isNotEmpty();
        for (ThreadReference thread : threads) {
            eventually(() -> {
                thread.suspend();
                boolean waits = thread.frame(0).location().method().name().matches("park|wait0?|sleep.*|invoke.*V");
                if (!waits) {
                    thread.resume();
                }
                assertThat(waits).as("%s waits", thread).isTrue();
            });
        }
        return () -> threads.forEach(ThreadReference::resume);
    }

    /** Has the next call of the method throw, and returns once it has. The class is named from {@code dev.camwall.client}. */
    public void throwOnce(String className, String method, ThrowingRunnable cause) throws Throwable {
        BreakpointRequest entry = machine.eventRequestManager()
                .createBreakpointRequest(machine.classesByName("dev.camwall.client." + className)
                        .get(0)
                        .methodsByName(method)
                        .get(0)
                        .location());
        entry.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        entry.addCountFilter(1);
        entry.enable();
        cause.run();
        EventSet events = machine.eventQueue().remove(Patience.LIMIT.toMillis());
        assertThat(events).as("%s.%s is called", className, method).isNotNull();
        ThreadReference thread = ((BreakpointEvent) events.iterator().next()).thread();
        ClassType type =
                (ClassType) machine.classesByName("java.lang.RuntimeException").get(0);
        ObjectReference bug = type.newInstance(
                thread, type.concreteMethodByName("<init>", "()V"), List.of(), ClassType.INVOKE_SINGLE_THREADED);
        thread.stop(bug);
        machine.eventRequestManager().deleteEventRequest(entry);
        events.resume();
    }
}
