package dev.camwall.protocol.onvif;

import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.lockout.GuardedStream;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.onvif.model.Endpoint;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The ONVIF devices of one network, and the one thread that serves them. That ends by itself when idle. Any thread. */
public final class OnvifDevices implements AutoCloseable {
    private static final int USUAL_RTSP_PORT = 554;
    private static final long IDLE_SECONDS = 30;

    private record Key(Endpoint endpoint, @Nullable Credentials login, Trust trust) {}

    private final Network network;
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, new DefaultThreadFactory("camwall-onvif", true));
    private final Map<Key, OnvifDevice> devices = new ConcurrentHashMap<>();

    public OnvifDevices(Network network) {
        this.network = network;
        thread.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
        thread.allowCoreThreadTimeOut(true);
        thread.setRemoveOnCancelPolicy(true);
    }

    public OnvifDevice at(Endpoint endpoint, @Nullable Credentials login, Trust trust) {
        return devices.computeIfAbsent(new Key(endpoint, login, trust), key -> {
            // On other ports, one host may well be a router with several devices behind it.
            if (Endpoint.USUAL_PORTS.contains(endpoint.port()) || endpoint.port() == 443) {
                shareGuard(endpoint, login, USUAL_RTSP_PORT);
            }
            GuardedStream guard = network.logins().stream(endpoint.host(), endpoint.port(), wordsOf(login), "ONVIF");
            guard.allowForOtherUsers();
            return new OnvifDevice(network, endpoint, login, trust, guard, thread);
        });
    }

    /** Counts refusals on this RTSP port of the device together with ONVIF's. Call it before either is first used. */
    public void shareGuard(Endpoint endpoint, @Nullable Credentials login, int rtspPort) {
        network.logins().join(endpoint.host(), wordsOf(login), endpoint.port(), rtspPort);
    }

    /** The makers' recorders share it, so that their replies are not parsed on a network loop either. */
    public ScheduledExecutorService thread() {
        return thread;
    }

    /** Runs the task on the ONVIF thread, or at once if there is no device to start that thread for. */
    public void execute(Runnable task) {
        if (devices.isEmpty()) {
            task.run();
        } else {
            thread.execute(task);
        }
    }

    /** Calls that are under way get no answer. */
    @Override
    public void close() {
        thread.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
        thread.shutdownNow();
    }

    private static List<String> wordsOf(@Nullable Credentials login) {
        return login == null ? List.of() : List.of(login.username(), login.password());
    }
}
