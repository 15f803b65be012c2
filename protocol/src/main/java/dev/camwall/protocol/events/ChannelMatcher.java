package dev.camwall.protocol.events;

import dev.camwall.media.control.CameraEvent.Kind;
import dev.camwall.protocol.onvif.model.DeviceDescription;
import dev.camwall.protocol.onvif.model.VideoChannel;
import java.util.HashSet;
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
                            notification.event().kind() != Kind.SIGNAL_LOSS || !namesAnother(only, sources, number));
        }
        List<String> otherTokens = values(notification, CHANNEL_NAME).stream()
                .filter(value -> !value.matches("0|[1-9]\\d*"))
                .toList();
        return device.channelNamed(sources, number.isPresent() ? List.of() : values(notification, ANALYTICS_NAME))
                .or(() -> device.channelNamed(otherTokens, List.of()))
                .or(() -> number.flatMap(each -> numbered(device, each)));
    }

    static boolean namesAny(Notification notification) {
        return Stream.of(SOURCE_NAME, CHANNEL_NAME, ANALYTICS_NAME)
                .anyMatch(name -> !values(notification, name).isEmpty());
    }

    private boolean namesAnother(VideoChannel only, List<String> sources, Optional<Numbering> number) {
        String own = tokenOf(only);
        if (sources.contains(own)) {
            return false;
        }
        boolean sibling = sources.stream()
                .anyMatch(source -> !stemOf(own).isEmpty() && stemOf(source).equals(stemOf(own)));
        return sibling || number.filter(each -> placeOf(each) != only.number()).isPresent();
    }

    private Optional<VideoChannel> numbered(DeviceDescription device, Numbering given) {
        List<VideoChannel> channels = device.channels();
        // 001 is a token with fewer or more zeros.
        Optional<VideoChannel> spelled = channels.stream()
                .filter(each -> given.padded && numberOf(tokenOf(each)) == given.number)
                .findFirst();
        // Tokens that count from 1 are the recorder's own numbers, even where it leaves empty channels out of its list.
        boolean byToken =
                channels.stream().map(each -> stemOf(tokenOf(each))).distinct().count() == 1
                        && channels.stream()
                                        .mapToInt(each -> numberOf(tokenOf(each)))
                                        .min()
                                        .orElse(0)
                                == 1;
        return spelled.filter(each -> tokenOf(each).matches("\\d+"))
                .or(() -> channels.stream()
                        .filter(each -> byToken
                                ? numberOf(tokenOf(each)) == placeOf(given)
                                : device.numbered() && each.number() == placeOf(given))
                        .findFirst());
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
