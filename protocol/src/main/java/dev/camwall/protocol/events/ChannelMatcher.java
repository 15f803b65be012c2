package dev.camwall.protocol.events;

import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.protocol.onvif.model.DeviceDescription;
import dev.camwall.protocol.onvif.model.VideoChannel;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the channel that an event names, by a token or by a number. One for each device, on its thread. */
final class ChannelMatcher {
    private static final Pattern SOURCE_NAME = Pattern.compile("(video ?)?(source|src).*|video ?token");
    private static final Pattern ANALYTICS_NAME = Pattern.compile(".*analytics.*");
    private static final Pattern CHANNEL_NAME = Pattern.compile("((video|input|dyn|n) ?)?"
            + "(channel|chann?|chn|ch|camera|cam|video ?in(put)?) ?(id|no|num|number|index|idx|token)?");
    private static final Pattern NUMBER = Pattern.compile("(?i)(?:channel|chn?|camera|cam)?[ _-]?(\\d{1,5})");
    private static final Pattern NUMBERED_TOKEN = Pattern.compile("(.*?)(\\d{1,5})");

    /** Axis has the number in the topic, as in {@code VMD/Camera2Profile1}. */
    private static final Pattern TOPIC_NUMBER =
            Pattern.compile("(?i)/(?:camera|channel|ch)_?(\\d{1,3})(?:Profile|/|$)");

    private static final int MAX_NAMES = 64;

    private record Numbering(String name, int number, boolean padded) {}

    /** The items that have been 0. No specification says where such numbers begin; the others count from 1. */
    private final Set<String> fromZero = new HashSet<>();

    /** Call it for all the messages of a reply first, as the one with a 0 may be the last. */
    void learn(Notification notification) {
        if (notification.event().kind() != Kind.INPUT && fromZero.size() < MAX_NAMES) {
            numberIn(notification).filter(each -> each.number == 0).ifPresent(each -> fromZero.add(each.name));
        }
    }

    Optional<VideoChannel> channelOf(DeviceDescription device, Notification notification) {
        List<String> sources = values(notification, SOURCE_NAME);
        Optional<Numbering> number = numberIn(notification);
        if (device.channels().size() == 1) {
            // A camera spells its own tokens loosely. A recorder with one camera reports its empty channels as lost.
            return Optional.of(device.channels().get(0))
                    .filter(only ->
                            notification.event().kind() != Kind.SIGNAL_LOSS || !namesAnother(device, sources, number));
        }
        List<String> otherTokens = values(notification, CHANNEL_NAME).stream()
                .filter(value -> !value.matches("0|[1-9]\\d*"))
                .toList();
        return device.channelNamed(sources, number.isPresent() ? List.of() : values(notification, ANALYTICS_NAME))
                .or(() -> device.channelNamed(otherTokens, List.of()))
                .or(() -> number.flatMap(each -> numbered(device, each)));
    }

    /** An input's numbers are its own, so only the token of a video source ties it to a channel. */
    static Optional<VideoChannel> channelOfInput(DeviceDescription device, Notification notification) {
        List<String> tokens = values(notification, SOURCE_NAME).stream()
                .filter(value -> !value.matches("0|[1-9]\\d*"))
                .toList();
        return device.channelNamed(tokens, List.of());
    }

    static boolean namesAny(Notification notification) {
        return Stream.of(SOURCE_NAME, CHANNEL_NAME, ANALYTICS_NAME)
                .anyMatch(name -> !values(notification, name).isEmpty());
    }

    private boolean namesAnother(DeviceDescription device, List<String> sources, Optional<Numbering> number) {
        VideoChannel only = device.channels().get(0);
        String own = tokenOf(only);
        if (sources.contains(own)) {
            return false;
        }
        boolean sibling = sources.stream()
                .anyMatch(source -> !stemOf(own).isEmpty() && stemOf(source).equals(stemOf(own)));
        return sibling
                || number.filter(each -> numbered(device, each).isEmpty()).isPresent();
    }

    private Optional<VideoChannel> numbered(DeviceDescription device, Numbering given) {
        List<VideoChannel> channels = device.channels();
        // 001 is a token with fewer or more zeros.
        Optional<VideoChannel> spelled = channels.stream()
                .filter(each -> given.padded && numberOf(tokenOf(each)) == given.number)
                .findFirst();
        Optional<Integer> first = firstTokenNumber(channels);
        // An item that is said to be the source has its token's number.
        int place = SOURCE_NAME.matcher(given.name).matches() && first.equals(Optional.of(0))
                ? given.number + 1
                : placeOf(given);
        return spelled.filter(each -> tokenOf(each).matches("\\d+"))
                .or(() -> channels.stream()
                        .filter(each -> first.map(from -> numberOf(tokenOf(each)) + 1 - from == place)
                                .orElseGet(() -> device.numbered() && each.number() == place))
                        .findFirst());
    }

    /**
     * Where tokens count the channels, 0 or 1 for the first. They are then the recorder's own numbers, even where it leaves
     * empty channels out of its list. Empty for such as 101 and 201.
     */
    private static Optional<Integer> firstTokenNumber(List<VideoChannel> channels) {
        IntSummaryStatistics numbers =
                channels.stream().mapToInt(each -> numberOf(tokenOf(each))).summaryStatistics();
        boolean counting =
                channels.stream().map(each -> stemOf(tokenOf(each))).distinct().count() == 1
                        && numbers.getMin() >= 0
                        && (numbers.getMin() == 1 || (numbers.getMin() < 10 && numbers.getMax() < 100));
        boolean lower = channels.stream().anyMatch(each -> numberOf(tokenOf(each)) < each.number());
        return counting ? Optional.of(lower ? 0 : 1) : Optional.empty();
    }

    private int placeOf(Numbering given) {
        return given.number + (fromZero.contains(given.name) ? 1 : 0);
    }

    private static Optional<Numbering> numberIn(Notification notification) {
        Stream<Numbering> inItems = Stream.of(CHANNEL_NAME, SOURCE_NAME)
                .flatMap(name -> named(notification, name))
                .flatMap(item -> {
                    Matcher number = NUMBER.matcher(item.value());
                    return number.matches()
                            ? Stream.of(new Numbering(
                                    item.words(),
                                    Integer.parseInt(number.group(1)),
                                    item.value().matches("0\\d+")))
                            : Stream.empty();
                });
        Stream<Numbering> inTopic = TOPIC_NUMBER
                .matcher(notification.topic())
                .results()
                .map(found -> new Numbering("", Integer.parseInt(found.group(1)), false));
        return Stream.concat(inItems, inTopic).findFirst();
    }

    private static Stream<Item> named(Notification notification, Pattern name) {
        return notification.items().stream()
                .filter(item ->
                        name.matcher(item.words()).matches() && !item.value().isEmpty());
    }

    private static List<String> values(Notification notification, Pattern name) {
        return named(notification, name).map(Item::value).toList();
    }

    private static String tokenOf(VideoChannel channel) {
        return EventWords.printable(channel.source(), Item.MAX_CHARS);
    }

    private static String stemOf(String token) {
        Matcher parts = NUMBERED_TOKEN.matcher(token);
        return parts.matches() ? parts.group(1) : token;
    }

    /** -1 for a token that ends in no number. */
    private static int numberOf(String token) {
        Matcher parts = NUMBERED_TOKEN.matcher(token);
        return parts.matches() ? Integer.parseInt(parts.group(2)) : -1;
    }
}
