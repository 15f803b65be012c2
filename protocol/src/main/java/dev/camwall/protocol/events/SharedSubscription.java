package dev.camwall.protocol.events;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.media.control.CameraEvent;
import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.media.control.CameraEventListener;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.onvif.model.DeviceDescription;
import dev.camwall.protocol.onvif.model.StreamSelector;
import dev.camwall.protocol.onvif.model.VideoChannel;
import dev.camwall.protocol.soap.Xml;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The cameras that share one device's subscription. It runs on the device's thread. */
final class SharedSubscription implements PullPointSubscription.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(SharedSubscription.class);

    /** A device that makes up topics must not fill the log. */
    private static final int MAX_LOGGED_TOPICS = 100;

    static final class Member {
        final StreamSelector selector;
        final Set<Kind> kinds;
        final CameraEventListener listener;
        /** Any thread sets it, so that a listener hears nothing after its close. */
        volatile boolean gone;

        private boolean subscribed;

        Member(StreamSelector selector, Set<Kind> kinds, CameraEventListener listener) {
            this.selector = selector;
            this.kinds = kinds;
            this.listener = listener;
        }
    }

    private final OnvifDevice device;
    private final List<Member> members = new ArrayList<>();
    private final OnsetDetector onsets = new OnsetDetector();
    private final ChannelMatcher matcher = new ChannelMatcher();
    private final Set<String> loggedTopics = new HashSet<>();
    private @Nullable PullPointSubscription subscription;
    private boolean warnedOfStrays;

    SharedSubscription(OnvifDevice device) {
        this.device = device;
    }

    void add(Member member) {
        members.add(member);
        if (subscription == null) {
            subscription = new PullPointSubscription(device, this);
            subscription.step();
        }
    }

    CompletionStage<Void> remove(Member member) {
        members.remove(member);
        PullPointSubscription last = subscription;
        if (last == null || !members.isEmpty()) {
            return completedFuture(null);
        }
        subscription = null;
        return last.close();
    }

    @Override
    public void onPulled(DeviceDescription found, TopicSet topics, List<Xml> messages, boolean first) {
        if (first) {
            onsets.onSubscribed(device.nanos());
        }
        Map<Member, Integer> channels = new LinkedHashMap<>();
        for (Member member : present()) {
            try {
                channels.put(member, found.channelOf(member.selector).number());
                if (!member.subscribed) {
                    member.subscribed = true;
                    member.listener.onSubscribed();
                }
            } catch (FaultException noSuchChannel) {
                device.outdate();
                fail(member, noSuchChannel.fault());
            }
        }
        List<Notification> notifications = new ArrayList<>();
        for (Xml message : messages) {
            if (!notifications.addAll(Notification.read(message, topics))) {
                logUnknown(Notification.topicOf(message));
            }
        }
        notifications.forEach(matcher::learn);
        notifications.forEach(notification -> route(found, notification, channels));
    }

    private void logUnknown(String topic) {
        if (loggedTopics.size() < MAX_LOGGED_TOPICS && loggedTopics.add(topic)) {
            LOG.info(
                    "{} sends the event '{}', whose topic or state is unknown; it raises no alarm{}",
                    device.endpoint(),
                    topic,
                    loggedTopics.size() == MAX_LOGGED_TOPICS ? ". No more such topics of this device are logged" : "");
        }
    }

    private void route(DeviceDescription found, Notification notification, Map<Member, Integer> channels) {
        CameraEvent event = notification.event();
        List<Member> wanting = channels.keySet().stream()
                .filter(member -> member.kinds.contains(event.kind()))
                .toList();
        boolean input = event.kind() == Kind.INPUT;
        Optional<VideoChannel> channel =
                input ? ChannelMatcher.channelOfInput(found, notification) : matcher.channelOf(found, notification);
        int number = channel.map(VideoChannel::number).orElse(0);
        List<Member> own = wanting.stream()
                .filter(member -> Objects.equals(channels.get(member), number))
                .toList();
        // An input may belong to the whole device, and one alarm is enough. So may a doorbell that names no channel.
        if (input || (event.kind() == Kind.DOORBELL && !ChannelMatcher.namesAny(notification))) {
            if (onsets.begins(number, notification, device.nanos()) && !wanting.isEmpty()) {
                (own.isEmpty() ? wanting : own).get(0).listener.onEvent(event);
            }
        } else if (channel.isPresent() && onsets.begins(number, notification, device.nanos())) {
            own.forEach(member -> member.listener.onEvent(event));
            channels.keySet().stream()
                    .filter(member -> !wanting.contains(member) && Objects.equals(channels.get(member), number))
                    .forEach(member -> member.listener.onUnchosenEvent(event));
        } else if (channel.isEmpty() && notification.active() && !wanting.isEmpty() && !warnedOfStrays) {
            warnedOfStrays = true;
            LOG.warn(
                    "{} sends events that name none of its channels, such as '{}'; they raise no alarm",
                    device.endpoint(),
                    notification.topic());
        }
    }

    @Override
    public void onFault(StreamFault fault) {
        present().forEach(member -> fail(member, fault));
    }

    @Override
    public void onUnsupported(StreamFault fault) {
        for (Member member : present()) {
            member.subscribed = false;
            member.listener.onUnsupported(fault);
        }
    }

    private static void fail(Member member, StreamFault fault) {
        member.subscribed = false;
        member.listener.onFault(fault);
    }

    private List<Member> present() {
        return members.stream().filter(member -> !member.gone).toList();
    }
}
