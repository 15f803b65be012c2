package dev.camwall.client.cli.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreamSearchTest {
    /** A computer that carries so many streams, and whose cores would be full at {@code cpuLimit}. */
    private static TrialResult.Fit search(double capacity, double cpuLimit) throws InterruptedException {
        return StreamSearch.run("360p", 4, streams -> {
            double carried = Math.min(streams, capacity);
            return new StreamSearch.Reading(25 * carried, carried / cpuLimit);
        });
    }

    @ParameterizedTest
    @CsvSource({"0.6, 0.6, 0", "2.5, 2.5, 2", "7.7, 7.7, 7", "60, 60, 60", "20, 500, 20", "200, 2000, 200"})
    void run_limitedByTheCoresOrByADecoder_findsTheLimit(double capacity, double cpuLimit, int streams)
            throws InterruptedException {
        assertThat(search(capacity, cpuLimit)).isEqualTo(new TrialResult.Fit("360p", streams, false));
    }

    @Test
    void run_overloadCostsMoreThanTheExcess_stillFindsNearlyTheLimit() throws InterruptedException {
        TrialResult.Fit fit = StreamSearch.run(
                "360p", 4, streams -> new StreamSearch.Reading(25.0 * (streams <= 60 ? streams : 51), streams / 60.0));
        assertThat(fit.streams()).isBetween(57, 60);
    }

    @Test
    void run_moreFitThanAreTried_saysSo() throws InterruptedException {
        assertThat(search(900, 900)).isEqualTo(new TrialResult.Fit("360p", 256, true));
    }
}
