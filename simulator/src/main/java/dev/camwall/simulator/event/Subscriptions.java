package dev.camwall.simulator.event;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.VideoInput;
import io.netty.util.concurrent.EventExecutor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A device's properties, and the pull points that hear of them. Loop thread only. */
public final class Subscriptions {
    private record Property(Topic topic, VideoInput input) {}

    private final Device device;
    private final EventTimes times;
    private final EventExecutor loop;
    private final Set<Property> active = new HashSet<>();
    private final Map<String, PullPoint> points = new HashMap<>();
    private int made;

    public Subscriptions(Device device, EventExecutor loop) {
        this.device = device;
        this.loop = loop;
        times = new EventTimes(device);
    }

    /** Subscribers hear only of those that change. */
    public void set(VideoInput input, boolean on, List<Topic> topics) {
        List<PropertyEvent> changes = new ArrayList<>();
        for (Topic topic : topics) {
            Property property = new Property(topic, input);
            if (on ? active.add(property) : active.remove(property)) {
                changes.add(new PropertyEvent(topic, input, on, false, times.now()));
            }
        }
        living().forEach(point -> point.offer(changes));
    }

    public int count() {
        return living().size();
    }

    public int waitingPulls() {
        return (int) living().stream().filter(PullPoint::isPulled).count();
    }

    public void endAll() {
        living().forEach(PullPoint::end);
    }

    /** Returns its id, which no other has had. */
    String add(Set<Topic> topics, Duration life) {
        PullPoint point = new PullPoint(topics, times, loop);
        point.endIn(life);
        String id = String.valueOf(++made);
        points.put(id, point);
        return id;
    }

    PullPoint get(String id) {
        PullPoint point = points.get(id);
        if (point == null || point.hasEnded()) {
            throw times.unknownSubscription();
        }
        return point;
    }

    /** Tells it the state of every property. */
    void synchronize(PullPoint point) {
        List<PropertyEvent> states = new ArrayList<>();
        for (VideoInput input : device.inputs()) {
            for (Topic topic : Topic.values()) {
                states.add(new PropertyEvent(
                        topic, input, active.contains(new Property(topic, input)), true, times.now()));
            }
        }
        point.offer(states);
    }

    private List<PullPoint> living() {
        points.values().removeIf(PullPoint::hasEnded);
        return List.copyOf(points.values());
    }
}
