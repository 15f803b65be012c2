package dev.camwall.config.importing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest extends Lists {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,url,username,password\n01,rtsp://192.0.2.1/a,u,007\n",
                "\uFEFFPASSWORD;User Name;RTSP URL;Camera name\r\n007;u;rtsp://192.0.2.1/a;01\r\n",
                "name\turl\tuser\tpass\r01\trtsp://192.0.2.1/a\tu\t007",
                "sep=;\nCameras, by address;;;\nAddress;1 High Street;;\n;;;\nName;URL;User;Password\n\n01;rtsp://192.0.2.1/a;u;007\n;;;\n",
                ",name , url , user , password ,\n, \"01\" , rtsp://192.0.2.1/a\u00a0, u , 007 ,\n",
                "name,url,user,password\n=\"01\",rtsp://192.0.2.1/a,u,\"=\"\"007\"\"\"\nname,url,user,password\n",
                "Name;IP-Adresse;Path;Benutzer;Passwort (geheim)\n01;192.000.002.001;a;u;007\n",
                "name,username,password,rtsp_server,rtsp_path,mac\n01,u,007,rtsp://192.0.2.1,/a,001122334455\n",
                "01,rtsp://u:007@192.0.2.1/a\n",
                "Site A\nrtsp://u:007@192.0.2.1/a;01\n",
                "Wo;Wie\n01;rtsp://u:007@192.0.2.1/a\n"
            })
    void read_asSpreadsheetsSaveIt_givesTheSameCamera(String csv) throws Exception {
        assertThat(cameras(csv)).containsExactly("01 rtsp://192.0.2.1/a u 007");
    }

    @Test
    void read_zoneMinderWithNoHeader_takesTheThirdColumnAsGroups() throws Exception {
        assertThat(wall("A,rtsp://a.example/1,North\nB,rtsp://b.example/1\nC,rtsp://c.example/1,North\n")
                        .layouts())
                .map(layout -> layout.name() + layout.tiles().size())
                .containsExactly("All4", "North2");
    }

    @Test
    void read_devicesWithNoPath_becomeOnvifCameras() throws Exception {
        assertThat(cameras("""
                HardwareAddress,HardwareUsername,HardwarePassword,HardwareDriverID,Port,Channel
                http://192.0.2.1:8080/,root,pw,806,,
                https://192.0.2.2,,,806,554,02
                2001:db8::3,,,806,08000.00,
                """))
                .map(camera -> camera.split(" ")[1])
                .containsExactly(
                        "onvif://192.0.2.1:8080", "onvifs://192.0.2.2?channel=2", "onvif://[2001:db8::3]:8000");
        assertThat(notes).contains("became onvif:// cameras");
    }

    @Test
    void read_placeUnderAddress_isNoHost() {
        assertThat(refusal("Name,Address,URL,User,Password\nA,Warehouse,,u,p\n"))
                .startsWith("list:2: left out 'A'");
    }

    @Test
    void read_oddRows_areKeptOrTold() throws Exception {
        environment.put("CAMERA_PASSWORD", "set");

        assertThat(cameras("""
                name,url,user,password,channel
                Gate,rtsp://nvr.example/{n}01,u,${CAMERA_PASSWORD},7
                Gate,rtsp://x:y@a.example/1,u,1.2E+11
                Split,rtsp://b.example/1,u,hush,hush,1
                Planned,,,
                No user,rtsp://c.example/1,,hush
                """))
                .containsExactly("Gate rtsp://nvr.example/701 u set", "Gate (2) rtsp://a.example/1 x y");
        assertThat(notes)
                .contains(
                        ":3: 'Gate (2)': renamed",
                        "another login than its columns",
                        "for a number",
                        ":4: left out a camera: its row has more cells",
                        ":5: left out 'Planned': its row has no URL",
                        ":6: left out 'No user'")
                .doesNotContain("hush");
    }

    @Test
    void read_ambiguousTable_isRefusedAtItsLine() {
        assertThat(refusal("A,rtsp://a.example/1,admin,hush\n"))
                .startsWith("list:1: cannot tell what the columns hold");
        assertThat(refusal("Wo;Wie;Geheim\nA;rtsp://a.example/1;hush\n")).startsWith("list:1: cannot tell");
        assertThat(refusal("name,url,URL\nA,rtsp://a.example/1,rtsp://a.example/2\n"))
                .startsWith("list:1: two columns are headed 'URL'");
        assertThat(refusal("name,url\n\"A,rtsp://a.example/1\nB,rtsp://b.example/1\n"))
                .startsWith("list:2: a quote opens");
    }
}
