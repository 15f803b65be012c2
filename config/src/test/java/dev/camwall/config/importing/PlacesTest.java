package dev.camwall.config.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.Layout;
import dev.camwall.config.model.WallConfig;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlacesTest extends Lists {
    private static List<String> grouped(WallConfig wall) {
        return wall.cameras().stream()
                .map(camera -> camera.name() + " @ " + camera.group())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LOCATION",
                "Site name",
                "Camera Location",
                "camera_group",
                "Zones",
                "Floor No.",
                "Standort",
                "Gebäude",
                "Nom du site",
                "Ubicación",
                "Lokalizacja",
                "Расположение",
                "位置",
                "Area / Zone",
                "Place (optional)"
            })
    void csv_columnOfPlaces_givesGroupsLayoutsAndNames(String header) throws Exception {
        WallConfig wall = wall("Name;IP;" + header
                + "\nDoor;192.0.2.1; East yard\nTill;192.0.2.2;east  Yard\nDoor;192.0.2.3;Quay\nRoof;192.0.2.4;n/a\n");

        assertThat(grouped(wall))
                .containsExactly(
                        "Door (East yard) @ East yard", "Till @ East yard", "Door (Quay) @ Quay", "Roof @ null");
        assertThat(wall.layouts()).map(Layout::name).containsExactly("All", "East yard", "Quay");
        assertThat(notes).doesNotContain("left out");
    }

    @Test
    void csv_severalColumnsOfPlaces_makeAPathFromTheWidest() throws Exception {
        assertThat(grouped(wall("""
                Floor,Name,Site,IP,Building,Location
                1,Lift,Leeds,192.0.2.1,A,
                2.0,Lift,Leeds,192.0.2.2,Ａ,#DIV/0!
                -,Gate,York,192.0.2.3,,Lane > North
                """)))
                .containsExactly("Lift (1) @ Leeds/A/1", "Lift (2) @ Leeds/A/2", "Gate @ York/Lane/North");
    }

    @Test
    void csv_locationWithNoNameOrBesideGroups_isNoGroup() throws Exception {
        assertThat(grouped(wall("Site,Location,IP\nYork,Gate,192.0.2.1\n"))).containsExactly("Gate @ York");
        assertThat(grouped(wall("Name,Group,Location,IP\nA,Yard,on the pole,192.0.2.1\n")))
                .containsExactly("A @ Yard");
        assertThat(notes).contains("the column 'Location'");
    }

    @Test
    void csv_groupsPastTheLimits_stillLoad() throws Exception {
        String rooms = IntStream.range(0, 300)
                .mapToObj(n -> "c" + n + ",rtsp://nvr.example/" + n + ",s" + n % 2 + ",r" + n + "\n")
                .collect(Collectors.joining());
        assertThat(wall("name,url,site,room\n" + rooms).layouts())
                .map(Layout::name)
                .endsWith("s0", "s1");

        assertThat(grouped(wall(
                        "name,ip,site\nA,192.0.2.1," + "a/".repeat(20) + "\nB,192.0.2.2,{n}${X}" + "x".repeat(200))))
                .containsExactly("A @ a/a/a/a/a/a/a/a", "B @ (n)${X}" + "x".repeat(121));
        assertThat(notes).contains(":2: left out the end of a group", ":3: left out the end of a group");
    }

    @Test
    void playlistAndFrigate_severalGroups_giveTheFirst() throws Exception {
        assertThat(grouped(wall("#EXTINF:-1 group-title=\"Yard;Night\",\u001b[1;32mA\u001b[0m\nrtsp://a.example/1\n")))
                .containsExactly("A @ Yard");
        assertThat(grouped(wall("""
                cameras: {a: {ffmpeg: {input: "rtsp://a.example/1"}}}
                camera_groups: {Night: {cameras: a, order: 1e12}, Yard: {cameras: a, order: -0.5}}
                """))).containsExactly("a @ Yard");
    }

    @Test
    void csv_addressesWithNoHeader_showsAHeaderThatWorks() throws Exception {
        String rows = "Main; 192.0.2.1; 8000; user; hush\nSide; 192.0.2.2; 8000; user; hush\n";
        String header = "name;ip;port;username;password";

        assertThat(refusal(rows))
                .startsWith("list:1:")
                .contains("header row", header)
                .doesNotContain("hush");
        assertThat(cameras(header + "\n" + rows).get(0))
                .startsWith("Main onvif://192.0.2.1:8000 ")
                .endsWith(" user hush");
        assertThat(refusal("cam1.example:554,/live,view,hush\n")).contains("ip,path,username,password");
        assertThat(refusal("192.0.2.1\n192.0.2.2\n")).contains("such as: ip ");
        assertThat(refusal("A,192.0.2.1\nB,rtsp://b.example/1\n")).contains("list:1:", "name,ip");
    }
}
