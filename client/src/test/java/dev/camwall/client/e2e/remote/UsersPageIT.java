package dev.camwall.client.e2e.remote;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Chromium;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class UsersPageIT {
    private static final String NAME = "<b>Zoë, \"Z\"";

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void users_onAPhone_addsAnAdminWhoSignsInAndIsShutOutOnceRemoved() throws Exception {
        WallFile file =
                new WallFile().camera("Gate", "pattern:bars").with("users: [{name: tool, role: admin, token: key}]");
        Camwall wall = Camwall.headless(rig, file);
        Chromium page = new Chromium(rig, 390, 700);
        page.open("http://127.0.0.1:" + wall.port() + "/setup#users");
        page.type("[name=token]", "key");
        page.click("Sign in");
        page.click("Add a user");
        page.type("dialog [name=name]", NAME);

        assertThat(page.evaluate("""
                [...document.querySelectorAll('dialog input')].filter(input => {
                  input.focus();
                  const { left, bottom } = input.getBoundingClientRect();
                  return document.elementFromPoint(left + 8, bottom - 4)?.closest('.save-bar');
                }).map(input => input.name)"""))
                .as("fields that have the focus under Save")
                .isEmpty();
        page.type("dialog [name=chosen]", "pass word");
        page.type("dialog [name=again]", "pass word");
        page.click("Save");
        page.sees("cw-users-section li strong", "tool", NAME);

        page.clickOn("cw-account button");
        page.click("Sign out");
        page.type("cw-sign-in [name=name]", NAME);
        page.type("cw-sign-in [name=password]", "pass word");
        page.click("Sign in");
        page.sees("cw-account .name", NAME);

        file.save(rig);
        page.sees("cw-sign-in .banner", "You have been signed out, so this page no longer shows pictures or alarms.");
    }
}
