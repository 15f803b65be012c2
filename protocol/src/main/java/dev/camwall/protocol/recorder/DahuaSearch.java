package dev.camwall.protocol.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.protocol.http.client.DeviceApiClient;
import dev.camwall.protocol.http.client.PostClient.Answer;
import dev.camwall.protocol.onvif.model.XsdTime;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One search of a Dahua device's files. It runs on the device's thread. */
final class DahuaSearch {
    private static final String MAKER = "Dahua";
    private static final String ACTION = "/cgi-bin/mediaFileFind.cgi?action=";
    private static final int PAGE = 100;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd'%20'HH:mm:ss", Locale.ROOT);

    private final DeviceApiClient api;
    private final BooleanSupplier dropped;
    private final List<LocalTimes.Listed> files = new ArrayList<>();
    private int listed;

    DahuaSearch(DeviceApiClient api, BooleanSupplier dropped) {
        this.api = api;
        this.dropped = dropped;
    }

    /** A device has only a few finders, so this one is given back whatever happens. */
    CompletableFuture<List<LocalTimes.Listed>> run(int channel, LocalTimes.Listed window) {
        return api.get(ACTION + "factory.create").thenCompose(created -> {
            String id = valuesIn(requireSuccess(created)).getOrDefault("result", "");
            if (!id.matches("-?\\d{1,20}")) {
                throw SearchFaults.unreadable(MAKER);
            }
            String finder = "&object=" + id;
            CompletableFuture<Void> listing = find(finder, channel, window);
            return listing.exceptionally(failure -> null)
                    .thenCompose(done -> api.getIfOffered(ACTION + "close" + finder))
                    .thenCompose(closed -> api.getIfOffered(ACTION + "destroy" + finder))
                    .handle((destroyed, failure) -> files)
                    .thenCombine(listing, (found, done) -> found);
        });
    }

    private CompletableFuture<Void> find(String finder, int channel, LocalTimes.Listed window) {
        return api.get(ACTION + "findFile" + finder + "&condition.Channel=" + channel + "&condition.StartTime="
                        + TIME.format(window.start()) + "&condition.EndTime=" + TIME.format(window.end())
                        + "&condition.Types[0]=dav")
                .thenCompose(answer -> isRefusal(answer) ? completedFuture(null) : readOn(finder, answer, Map.of()));
    }

    /** It is how a device says that it has no file, or no more. */
    private static boolean isRefusal(Answer answer) {
        return answer.status() == 400
                || (answer.status() == 200 && textOf(answer).strip().startsWith("Error"));
    }

    /** A device may give fewer than were asked for, so only an empty page is the last. */
    private CompletableFuture<Void> readOn(String finder, Answer before, Map<String, String> pageBefore) {
        requireSuccess(before);
        if (dropped.getAsBoolean()) {
            return completedFuture(null);
        }
        return api.get(ACTION + "findNextFile" + finder + "&count=" + PAGE).thenCompose(answer -> {
            if (isRefusal(answer) && !pageBefore.containsKey("items[" + (PAGE - 1) + "].StartTime")) {
                return completedFuture(null);
            }
            Map<String, String> page = valuesIn(requireSuccess(answer));
            int count = 0;
            while (page.containsKey("items[" + count + "].StartTime")) {
                add(page, "items[" + count++ + "].");
            }
            if (count == 0 && !page.containsKey("found")) {
                throw SearchFaults.unreadable(MAKER);
            } else if (count == 0) {
                return completedFuture(null);
            }
            listed += count;
            SearchFaults.requireProgress(List.of(page), List.of(pageBefore), listed);
            return readOn(finder, answer, page);
        });
    }

    private void add(Map<String, String> page, String item) {
        Function<String, LocalDateTime> time =
                name -> timeOf(page.getOrDefault(item + name, "")).orElseThrow(() -> SearchFaults.unreadable(MAKER));
        if (!page.getOrDefault(item + "VideoStream", "").startsWith("Extra")) {
            files.add(new LocalTimes.Listed(time.apply("StartTime"), time.apply("EndTime")));
        }
    }

    private static Answer requireSuccess(Answer answer) {
        if (answer.status() != 200) {
            throw SearchFaults.ofStatus(MAKER, answer.status());
        }
        return answer;
    }

    /** A reply has one {@code name=value} on each line. */
    static Map<String, String> valuesIn(Answer answer) {
        return textOf(answer)
                .lines()
                .map(line -> line.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(pair -> pair[0].strip(), pair -> pair[1].strip(), (first, again) -> first));
    }

    private static String textOf(Answer answer) {
        return UTF_8.decode(answer.body().duplicate()).toString();
    }

    /** Some firmware leaves out leading zeros. */
    static Optional<LocalDateTime> timeOf(String text) {
        return XsdTime.parse(text.replace(' ', 'T')).map(time -> LocalDateTime.ofInstant(time, ZoneOffset.UTC));
    }
}
