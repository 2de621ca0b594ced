#include "tests/client/qt/typist.hpp"
#include "tests/support/temp_folder.hpp"

#include <QApplication>

namespace pairlez::test {
namespace {

/// Ben visits Ada's computer.
struct RoomSetEditor : testing::Test {
    RoomSetEditor() {
        ada.play_as_guest("Ada");
        ben.play_as_guest("Ben");
    }

    void meet() {
        ben.click("tab_play");
        ben.join(ada.host());
        ben.grid();
    }

    TempFolder folder;
    Typist ada{folder / "ada"};
    Typist ben{folder / "ben"};
};

TEST_F(RoomSetEditor, APastedListIsCorrectedAndPlayedAgainstASecondClient) {
    meet();
    ada.start_set("This week");
    ada.wait_for_text("ready", "Add two different pairs first");
    ada.paste("hot - chaud\ncold - froyd\nthe egg - l’œuf\n");
    ben.wait_for_words({"hot=chaud", "cold=froyd", "the egg=l’œuf"});
    ben.wait_for_text("set", "This week · 3");
    ada.choose("pause", "0.5 seconds");
    ben.wait_for_text("pause", "0.5 seconds");

    // Ready is pressed with the correction still in its cell.
    ada.click_cell(1, 1);
    ada.keys("froid");
    ada.screenshot("room-editing");
    ada.click("ready");
    ben.wait_for_words({"hot=chaud", "cold=froid", "the egg=l’œuf"});
    ben.wait_for_text("seat_0/state", "Ready");
    const auto words = ben.rows_of("words");
    ben.click("ready");
    ada.find("board");
    ben.find("board");
    EXPECT_EQ(ben.cards().size(), 6);
    play_to_the_end({&ada, &ben}, words);
    ben.wait_for_text("summary", "This week");
}

TEST_F(RoomSetEditor, AVisitorBringsASetFromHomeAndItsChangesGoHome) {
    ben.click("tab_sets");
    ben.start_set("Ben’s words");
    ben.paste("one\tun\ntwo\tdeux\n");
    ben.wait_until_saved();
    meet();
    ben.choose("set", "Ben’s words");
    ada.wait_for_words({"one=un", "two=deux"});
    ben.click_cell(2, 0);
    ben.keys("three\ttrois\n");
    ada.wait_for_words({"one=un", "two=deux", "three=trois"});
    ada.wait_for_text("board_size", "6 cards");

    ben.click("tab_sets");
    ben.open_set("Ben’s words");
    ben.click_cell(0, 1);
    ben.keys("une\n");
    ben.click("tab_play");
    ada.wait_for_words({"one=une", "two=deux", "three=trois"});

    ben.click("leave");
    ben.find("host");
    ben.click("tab_sets");
    ben.wait_for_words({"one=une", "two=deux", "three=trois"});
}

TEST_F(RoomSetEditor, TwoPlayersWriteOneListWhicheverOfThemOwnsIt) {
    meet();
    for (Typist* owner : {&ada, &ben}) {
        const Typist& other = owner == &ada ? ben : ada;
        owner->start_set("Vacanze");
        owner->paste("one\tun\ntwo\tdeux\n");
        QStringList words{"one=un", "two=deux"};
        other.wait_for_words(words);
        other.click_cell(2, 0);
        other.keys("three\ttrois\n");
        owner->wait_for_text("together", "wants to edit this list with you");
        owner->screenshot("room-asked");
        owner->click("edit_together");
        owner->wait_for_words(words << "three=trois");

        // One row is half typed when the other's arrives.
        owner->click_cell(3, 0);
        owner->keys("five\t");
        other.click_cell(3, 0);
        other.keys("four\tquatre\n");
        wait_until([&] { return owner->words().contains("four=quatre"); }, "the other's row");
        owner->keys("cinq\n");
        words << "four=quatre" << "five=cinq";
        other.wait_for_words(words);
        other.keys("six\tsix\n");
        owner->wait_for_words(words << "six=six");
        other.wait_for_words(words);

        owner->click("edit_apart");
        other.wait_for_text("together", "belongs to");
        owner->click_cell(6, 0);
        owner->keys("seven\tsept\n");
        other.wait_for_words(words << "seven=sept");
    }
    for (Typist* player : {&ada, &ben}) {
        const qt::Library& library = player->window().session().library();
        std::vector<int> sizes;
        for (const SetSummary& set : library.sets()) {
            if (library.owns(set)) {
                sizes.push_back(set.size);
            }
        }
        EXPECT_THAT(sizes, testing::ElementsAre(7));
    }
}

TEST_F(RoomSetEditor, RowsThatTheOwnerRefusesGoIntoACopyWhichCanBePlayed) {
    meet();
    ada.start_set("Ada’s words");
    ada.paste("one\tun\ntwo\tdeux\n");
    ben.wait_for_words({"one=un", "two=deux"});
    ben.click_cell(2, 0);
    ben.keys("three\ttrois\n");
    ada.click("edit_apart");
    ben.wait_for_text("toast", "Your words are kept in “Ada’s words (my copy)”");
    ben.wait_for_words({"one=un", "two=deux"});

    ben.click_cell(2, 0);
    ben.keys("four\tquatre\n");
    ben.wait_for_text("together", "Waiting for Ada");
    ben.click("ready");
    ada.wait_for_text("set", "Ada’s words (my copy) 2 · 3");
    ada.wait_for_text("seat_1/state", "Ready");
}

TEST_F(RoomSetEditor, AHostWhoIsAnAdminWaitsForConsentAndKeepsHalfTypedRows) {
    Typist cleo{folder / "cleo"};
    cleo.sign_up("Cleo");
    ben.join(cleo.host());
    ben.start_set("Ben’s words");
    ben.paste("one\tun\ntwo\tdeux\n");
    cleo.wait_for_words({"one=un", "two=deux"});
    cleo.click_cell(2, 0);
    cleo.keys("three\ttrois\nfour\t");
    ben.wait_for_text("together", "wants to edit");
    const proto::RoomView room = cleo.call(proto::RoomGet{}).room;
    EXPECT_EQ(room.set_summary.value().size, 2);

    cleo.click("tab_sets");
    cleo.open_set("Ben’s words (my copy)");
    wait_until([&] { return cleo.words().size() == 4; }, "her rows");
}

TEST_F(RoomSetEditor, DeletingAnItalianSetLeavesTheRoomInItalian) {
    meet();
    ada.choose("language", "English – Italian");
    ben.wait_for_text("language", "English – Italian");
    ada.start_set("Vacanze");
    ada.paste("one\tuno\ntwo\tdue\n");
    ben.wait_for_words({"one=uno", "two=due"});
    ada.choose_in_menu("set_menu", "delete");
    ada.click("dialog/confirm");
    ben.wait_for_text("summary", "48 pairs");
    EXPECT_EQ(ben.text_of("language"), "English – Italian");
}

TEST_F(RoomSetEditor, TheOtherPlayersChoiceWaitsForACellThatIsBeingTyped) {
    meet();
    ben.click_cell(0, 0);
    ben.keys("yum");
    focused_in(ada.grid()); // Nor does a look at another window close the cell.
    ada.window().session().active()->tell(proto::RoomConfigure{{.set = SetId("builtin-it-food")}});
    const client::RoomState& state = ben.window().session().active()->state();
    wait_until([&] { return state.room().value().set_summary.value().to == "it"; }, "the change to arrive");
    ben.keys("my");
    EXPECT_EQ(ben.text_of("words/cell"), "yummy");
    ben.press(Qt::Key_Escape);
    ben.wait_for_text("language", "English – Italian");
}

TEST_F(RoomSetEditor, ASetThatChangesUnderAPlayerIsAnnouncedAndLosesNoWord) {
    meet();
    ada.start_set("Ada’s words");
    ada.keys("one\tun\ntwo\tdeux\n");
    ben.wait_for_words({"one=un", "two=deux"});
    ben.window().session().active()->tell(proto::RoomConfigure{{.set = SetId("builtin-fr-food")}});
    ada.wait_for_text("toast", "Your words are kept in “Ada’s words”");
    ada.keys("three\ttrois\n");
    EXPECT_EQ(ada.words().size(), 49);
}

TEST_F(RoomSetEditor, TabGoesPastTheGridToReadyAndBack) {
    meet();
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
        focused_in(ben.find("new_set"));
        QStringList visited;
        for (int press = 0; press < 32; ++press) {
            QTest::keyClick(QApplication::focusWidget(), key);
            visited << QApplication::focusWidget()->objectName();
        }
        EXPECT_THAT(visited, testing::IsSupersetOf({"search", "words", "ready", "leave"}))
            << visited.join(' ').toStdString();
    }
}

TEST_F(RoomSetEditor, DeletingTheRoomsSetLeavesBothWithAnother) {
    meet();
    for (Typist* player : {&ada, &ben}) {
        const Typist& other = player == &ada ? ben : ada;
        player->start_set("Brief");
        player->paste("one\tun\ntwo\tdeux\n");
        other.wait_for_words({"one=un", "two=deux"});
        player->choose_in_menu("set_menu", "delete");
        player->click("dialog/confirm");
        other.wait_for_text("summary", "48 pairs");
        player->wait_for_text("summary", "48 pairs");
    }
    start_game(ada, ben);
    EXPECT_EQ(ada.cards().size(), 52);
}

} // namespace
} // namespace pairlez::test
