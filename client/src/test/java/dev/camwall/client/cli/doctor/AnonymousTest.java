package dev.camwall.client.cli.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnonymousTest {
    @ParameterizedTest
    @CsvSource({
        "ann, /home/ann/camwall-evidence, ~/camwall-evidence",
        "ann, /data/ann/state/camwall, /data/USER/state/camwall",
        "ann, cannot load /tmp/camwall-ann/libx.so, cannot load /tmp/camwall-USER/libx.so",
        "ann, D:\\Profiles\\Ann, D:\\Profiles\\USER",
        "ann, /mnt/home/ann/state, /mnt/home/USER/state",
        "ann, Failed to open display desk.example:10.0, Failed to open display HOST:10.0",
        "ann, /srv/annex/joann, /srv/annex/joann",
        "video, no video in /dev/video10, no video in /dev/video10",
        "camwall, /var/lib/camwall, /var/lib/camwall"
    })
    void of_aPathWithTheUsersName_losesOnlyThat(String user, String text, String shown) {
        assertThat(Anonymous.of(text, "/home/" + user, user)).isEqualTo(shown);
    }
}
